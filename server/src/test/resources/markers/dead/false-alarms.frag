#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(constant_id = 0) const bool FAST = true;
#define TWICE(v) ((v) + (v))
#define ASSERT(test)
#define SWAP(a, b) { float spare = a; a = b; b = spare; }
#define KNOB 0
float level;

float inactiveRead(float x) {
    float fog = x * 0.1;
#ifdef USE_FOG
    x += fog;
#endif
    return x;
}

float activeOverwrite(float x) {
    float y = x * 2.0;
#ifndef KEEP
    y = x;
#endif
    return y;
}

float macros(float x, float y) {
    float doubled = x;
    float checked = y;
    ASSERT(checked > 0.0);
    SWAP(x, y)
    return TWICE(doubled) + x;
}

void split(float x, out float whole, out float rest) {
    whole = floor(x);
    rest = x - whole;
}

bool maybe(float x, out float root) {
    if (x < 0.0) return false;
    root = sqrt(x);
    return true;
}

float outArguments(float x) {
    float whole = 0.0, ignored;
    split(x, whole, ignored);
    double wider;
    split(x, ignored, wider);
    float root = x * 0.5;
    if (!maybe(x, root)) return whole;
    return root;
}

float defensive(float x) {
    float side = 0.0;
    if (x < 0.0) side = -1.0; else side = 1.0;
    float late;
    late = 0.0;
    if (x < 1.0) late = x; else late = 1.0;
    float inLoop = 0.0, sum = 0.0;
    for (int i = 0; i < 4; i++) {
        inLoop = x * float(i);
        sum += inLoop;
    }
    return side + late + sum;
}

void forCaller(inout float x) {
    x = 1.0;
    level = 2.0;
}

float readLevel() { return level; }

float readByCallee() {
    level = 1.0;
    float first = readLevel();
    level = 2.0;
    return first;
}

float knobs(float x) {
    float y = x * 2.0;
    if (FAST) y = x;
    float z = x * 3.0;
    if (KNOB == 0) z = x;
    return y + z;
}

float sizes(float x) {
    const int COUNT = 2;
    const float HALF = 0.5;
    float weights[COUNT];
    vec3 measured;
    int next = 0;
    weights[next++] = x;
    weights[next++] = x * HALF;
    return weights[int(x)] + float(measured.length());
}

float nextIteration(float x) {
    float previous = 0.0, sum = 0.0;
    for (int i = 0; i < 4; i++) {
        if (x > sum) { sum += previous; previous = x; continue; }
        previous = sum;
    }
    return sum;
}

float fallsThrough(int k, float x) {
    float y = x;
    switch (k) {
    case 0: y = x * 2.0;
    case 1: return y;
    default: return 0.0; break;
    }
    return 1.0;
}

void main() {
    color = vec4(inactiveRead(uv.x), activeOverwrite(uv.x), macros(uv.x, uv.y), outArguments(uv.x));
    forCaller(color.x);
    color.y += defensive(uv.x) + readByCallee() + knobs(uv.x) + sizes(uv.x) + nextIteration(uv.x) + fallsThrough(1, uv.x);
}
