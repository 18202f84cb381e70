#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;
layout(binding = 1, r32ui) uniform uimage2D counts;
layout(std430, binding = 2) buffer B { uint total; float data[]; };
struct S { vec3 p; float w; };
float level;
float bump() { level += 1.0; return level; }
float pure(float x) { return x * x; }
void split(float x, out float a, out float b) { a = x; b = -x; }
float selfFeed(float x) {
        float n = 0.0;
//            ^ finding: unused-variable
//            ^ fix "Remove unused variable" removes: n += x
//            ^ fix "Remove unused variable": for (int i = 0; i < 3; i++)
    for (int i = 0; i < 3; i++) n += x;
    return x;
}
float mutual(float x) {
    float a = x;
    float b = a * 2.0;
        a = b;
//      ^ finding: dead-assignment
    return x;
}
float constOver(float x) {
        float t = 0.0;
//            ^ finding: dead-assignment
//            ^ fix "Remove dead assignment": float t; t = x * 2.0
    t = x * 2.0;
    return t;
}
float computedBranches(float x) {
        float t = x * 3.0;
//            ^ finding: dead-assignment
    if (x > 0.0) t = 1.0; else t = 2.0;
    return t;
}
float constOut(float x) { float a = 0.0, b = 0.0; split(x, a, b); return a + b; }
float dummyOut(float x) { float a, ignored; split(x, a, ignored); return a; }
float dummyModf(float x) { float whole; return modf(x, whole); }
    float computedOut(float x) { float a = x * 2.0, b; split(x, a, b); return a + b; }
//                                     ^ finding: dead-assignment
    vec3 partly(vec3 x) { vec3 v = x * 2.0; v.x = 1.0; return v; }
//                             ^ hover: .x
    vec2 wholly(vec2 x) { vec2 v = x * 2.0;
//                             ^ finding: dead-assignment
    v.x = 1.0; v.y = x.y; return v; }
float unreadComp(vec2 x) { vec2 v = x;
        v.y = 3.0;
//      ^ finding: dead-assignment
    return v.x; }
float unreadField(S s) {
        s.w = 3.0;
//      ^ finding: dead-assignment
    return s.p.x; }
float call(float x) { float t;
        t = bump();
//      ^ finding: dead-assignment
//      ^ fix "Remove dead assignment": float t; bump(); t = x;
    t = x; return t; }
float pureCall(float x) { float t;
        t = pure(x + 1.0);
//      ^ finding: dead-assignment
//      ^ fix "Remove dead assignment" removes: pure(x + 1.0)
    t = x; return t; }
    void atomic() { uint old = atomicAdd(total, 1u); }
//                       ^ finding: unused-variable
//                       ^ fix "Remove unused variable": { atomicAdd(total, 1u); }
    void imgAtomic() { uint old = imageAtomicAdd(counts, ivec2(0), 1u) + 1u; }
//                          ^ finding: unused-variable
//                          ^ fix "Remove unused variable": imageAtomicAdd(counts, ivec2(0), 1u);
void memory() { data[0] = 1.0; data[0] = 2.0; }
float braceless(float x) { float y = x * 2.0;
        if (y > 1.0) x = 5.0;
//                   ^ finding: dead-assignment
//                   ^ fix "Remove dead assignment" removes: x = 5.0
    return y; }
float indexEffect(int i) { float w[2];
        w[i++] = 1.0;
//      ^ finding: dead-assignment
//      ^ fix "Remove dead assignment": i++;
    w = float[2](uv.x, uv.y); return w[i]; }
    float shortEffect(bool c) { bool b = c && bump() > 0.0; return level; }
//                                   ^ finding: unused-variable
//                                   ^ fix "Remove unused variable": c && bump() > 0.0;
float hides(float x) { float r = 0.0;
        if (x > 0.0) { float r = x * 2.0; }
//                           ^ finding: unused-variable
//                           ^ fix "Assign to the outer variable": { r = x * 2.0; }
    return r; }
void inoutP(inout float x) { x = 1.0; }
void outTwice(out float x) {
        x = uv.x;
//      ^ finding: dead-assignment
    x = uv.y; }
void outputTwice() {
        color = vec4(uv, uv);
//      ^ finding: dead-assignment
    color = vec4(1.0); }
float lastInc(int i) { float r = float(i);
        i++;
//      ^ finding: dead-assignment
    return r; }
    float multi(float x) { float a = x, b = x * 2.0, c = a; return c; }
//                                      ^ finding: unused-variable
//                                      ^ fix "Remove unused variable": float a = x, c = a;
int lengthOnly() { float w[3]; return w.length(); }
    float never() { float n; return 1.0; }
//                        ^ finding: unused-variable
float loopCarried(float x) { float prev = 0.0, s = 0.0; for (int i = 0; i < 3; i++) { s += prev; prev = x; } return s; }
float beforeBreak(float x) { float s = 0.0, t = x; for (int i = 0; i < 3; i++) { s += t; if (s > 1.0) {
        t = 0.5; break; } } return s; }
//      ^ finding: dead-assignment
float beforeDiscard(float x) { if (x > 0.0) {
        x = 1.0; discard; } return x; }
//      ^ finding: dead-assignment
float dynArr(int i) { float w[2]; w[0] = uv.x; w[1] = uv.y; w[i] = 3.0; return w[0] + w[1]; }
float selfAssign(float x) { x = x; return x; }
    float loopInit(float x) { int i = 0; for (i = 0; i < 3; i++) x *= x; return x; }
//                                ^ finding: dead-assignment
float constLoop(float x) { float t = 0.0; for (int i = 0; i < 3; i++) { t = x * 2.0; x += t; } return x; }
    float constNested(float x) { float t = 0.0; { t = x; } return t; }
//                                     ^ finding: dead-assignment
void main() { color = vec4(bump()); }
