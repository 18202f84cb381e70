#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(std140, binding = 0) uniform Block { int count; int mode; };
struct Hit { float t; vec3 normal; };
float level;

float accumulates() {
    float sum;
    for (int i = 0; i < 4; i++) sum += uv.x;
//                              ^ finding: uninitialized-read
//                              ^ fix "Initialize `sum`": float sum = 0.0;
    return sum;
}

float oneComponent() {
    vec3 n;
    n.xy = uv;
    return length(n) + n.z;
//                ^ finding "`n.z` is read": uninitialized-read
}

float oneBranch(float x) {
    float v;
    if (x > 0.0) v = x;
    return v;
//         ^ finding "when `x > 0.0` is false": uninitialized-read
}

float changedCondition(float x) {
    float v;
    if (x > 0.0) v = x;
    x = uv.y;
    return x > 0.0 ? v : 0.0;
//                   ^ finding: uninitialized-read
}

float mayNotRun() {
    float last;
    for (int i = 0; i < count; i++) last = uv[i & 1];
    return last;
//         ^ finding: uninitialized-read
}

float neverFound() {
    float found;
    for (int i = 0; i < 4; i++) {
        float x = sin(uv.x * float(i));
        if (x > 0.5) found = x;
    }
    return found;
//         ^ finding: uninitialized-read
}

float noDefault() {
    float v;
    switch (mode) {
        case 0: v = uv.x; break;
        case 1: v = uv.y; break;
    }
    return v;
//         ^ finding "matches no case": uninitialized-read
}

Hit partly() {
    Hit hit;
    hit.t = uv.x;
    return hit;
}

float throughResult() {
    Hit first = partly();
    Hit copy = first;
    return copy.t + copy.normal.y;
//                  ^ finding "`copy.normal.y`": uninitialized-read
}

void grow(inout float x) { x += 1.0; }
float facing(Hit hit) { return hit.normal.z; }

float throughArguments() {
    float a;
    grow(a);
//       ^ finding: uninitialized-read
    Hit hit;
    hit.t = a;
    return facing(hit);
//                ^ finding "`hit.normal.z`": uninitialized-read
}

void readsItsOut(out float x) {
    x *= 2.0;
//  ^ finding: uninitialized-read
}

void main() {
    color += vec4(uv, uv);
//  ^ finding: uninitialized-read
    color.a = level;
//            ^ finding: uninitialized-read
}
