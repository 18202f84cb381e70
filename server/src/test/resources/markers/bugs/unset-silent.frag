#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(std140, binding = 0) uniform Block { int count; int mode; bool detailed; };
layout(constant_id = 0) const bool FANCY = false;
struct Hit { float t; vec3 normal; };
const int TAPS = 4;

float sameCondition(float x) {
    float a, b, c, d;
    if (detailed) a = x;
    if (x > 0.5 && FANCY) b = x;
    if (mode >= 2) c = x;
    bool near = x < uv.y;
    if (near) d = x;
    float sum = detailed ? a : 0.0;
    if (FANCY) { if (x > 0.5) sum += b; }
    if (mode == 3) sum += c;
    if (!(uv.y > x)) return sum;
    return sum + d;
}

float opposites(float x) {
    float a, b, c;
    if (x < uv.y) a = 1.0;
    else if (x >= uv.y) a = 2.0;
    switch (count & 1) {
        case 0: b = x; break;
        case 1: b = -x; break;
    }
    if (x < uv.x) c = x;
    if (uv.x - x <= 0.0) c = -x;
    return a + b + c;
}

float flags() {
    float best, other;
    bool found = false;
    int index = -1;
    for (int i = 0; i < count; i++) {
        float x = sin(uv.x * float(i));
        if (x > 0.5) { best = x; found = true; }
        if (x < 0.0) { other = x; index = i; break; }
    }
    return (found ? best : 0.0) + (index >= 0 ? other : 0.0);
}

float loopsThatRun() {
    float a, b, c, previous, sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        if (i > 0) sum += previous;
        previous = uv.x * float(i);
        a = previous;
    }
    do { b = sum; sum *= 0.5; } while (sum > 1.0);
    for (int i = -count; i <= count; i++) c = float(i);
    return a + b + c;
}

float runningMinimum() {
    float least = 1e9, where;
    for (int i = 0; i < TAPS; i++) {
        float d = abs(uv.x - float(i));
        if (d < least) { least = d; where = float(i); }
    }
    return where;
}

float distanceOf(Hit hit) { return hit.t; }
void fill(inout float x) { x = uv.x; }

float parts() {
    Hit hit;
    hit.t = uv.x;
    Hit copy = hit;
    vec4 wide;
    wide.xyz = uv.xyx;
    float filled, table[TAPS];
    fill(filled);
    for (int i = 0; i < TAPS; i++) table[i] = float(i);
    return distanceOf(copy) + length(vec3(wide)) + filled + table[2];
}

void main() {
    float v;
#ifdef HIGH
    v = uv.x;
#elif defined(LOW)
    v = uv.y;
#endif
    color = vec4(v);
}
