#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Block { int mode; int count; float gamma; };

float chain() {
    if (mode == 0) return 1.0;
    else if (mode == 1) return 2.0;
}
// < hint: missing-return

float cases(int kind) {
    switch (kind) { case 0: return 1.0; case 1: return 2.0; }
}
// < hint: missing-return

float covered(float x) {
    float doubled = x;
    if (x < gamma) return 1.0;
    if (gamma <= doubled) return 2.0;
}
// < no finding

float single() {
    if (mode == 0) return 1.0;
}
// < warning: missing-return

float modes() {
    float stepped, last, once;
    if (gamma < 0.5) stepped = 1.0; else if (gamma < 1.5) stepped = 2.0;
    for (int i = 0; i < count; i++) last = float(i);
    if (mode == 0) once = 1.0;
    return stepped + last + once;
//         ^ hint: uninitialized-read
//                   ^ hint: uninitialized-read
//                          ^ warning: uninitialized-read
}

float counted(int first) {
    float last;
    for (int i = first; i < 4 + first; i++) last = float(i);
    return last;
//         ^ no finding
}

void trace(float x, out float away, out float along) {
//                                            ^ no finding
    away = 1000.0;
    if (x == 0.0) return;
    away = along = 1.0 / x;
}

float nearest(float best) {
    float away, along;
    trace(uv.x, away, along);
    return away < best ? along : 0.0;
}

struct Medium { float density; };
Medium air() { return Medium(0.0); }

float series(vec3 spread) {
    Medium medium = air();
//         ^ hint: dead-assignment
    medium.density = 0.0;
    float least = spread.x, next = spread.y;
    if (next < least) { least = next; medium.density = 1.0; }
    next = spread.z;
    if (next < least) { least = next; medium.density = 2.0; }
//                      ^ hint: dead-assignment
    float debug;
    if (mode == 1) debug = spread.x;
    return medium.density + (count > 0 ? debug : 0.0);
//                                       ^ hint: uninitialized-read
}

float darkest(vec2 spread) {
    float least = 100.0, chosen;
    if (spread.x < least) { least = spread.x; chosen = 1.0; }
    if (spread.y < least) chosen = 2.0;
    float fallback = gamma;
//        ^ hint: dead-assignment
    if (chosen > 1.0) fallback = 1.0; else fallback = 2.0;
//      ^ no finding
    float whole, part = modf(fallback, whole);
//               ^ hint: unused-variable
    return whole;
}

float octaves(vec2 p) {
    float sum = sin(p.x); p *= 2.02;
    sum += sin(p.x); p *= 2.03;
    sum += sin(p.x); p *= 2.01;
//                   ^ hint: dead-assignment
    float shown = sum;
    sum *= 0.5;
//  ^ warning: dead-assignment
    return shown;
}

float guards(float x) {
    float tone = 0.0;
//        ^ hint: dead-assignment
//        ^ fix "Remove dead assignment": float tone; tone
    tone = clamp(x, 0.0, 1.0);
    if (tone > 1.0) tone = 1.0;
//      ^ hint: constant-condition
    if (!(x < 0.0) && !(x >= 0.0)) tone = 0.0;
//      ^ hint: constant-condition
    if (x > 1.0 && x < 0.0) tone = 0.5;
//      ^ warning: constant-condition
    if (x > 2.0) tone += 1.0; else if (x > 6.0) tone += 2.0;
//                                     ^ warning: constant-condition
    return tone;
}

void main() {
    color = vec4(chain() + cases(mode) + covered(uv.x) + single() + modes() + counted(count) + guards(uv.y) + nearest(gamma) + series(uv.xyx) + darkest(uv) + octaves(uv));
    if (gl_SampleID == 0) color.r += fwidth(uv.x);
//      ^ hover: Varies per invocation
}
