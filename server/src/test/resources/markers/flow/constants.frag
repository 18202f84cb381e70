#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(constant_id = 0) const int STEPS = 4;
layout(constant_id = 1) const bool FANCY = false;
const float GAIN = 2.0;
const bool DEBUG = false;
#define BIAS 0.5
#define TWICE(x) ((x) + (x))
#define USE_T (t * 2.0)
#define ID(x) x
uniform float preset = 3.0;
float global = 4.0;
    float spec() { int n = STEPS; return float(n); }
//                                             ^ no fix "Apply constant propagation"
//                                             ^ fix "Apply copy propagation": float(STEPS)
    float named(float x) { return x * GAIN; }
//                                    ^ no fix "Apply constant propagation"
//                                    ^ hover: 2.0
    float viaNamed(float x) { float g = GAIN; return x * g; }
//                                                       ^ no fix "Apply constant propagation"
//                                                       ^ hover: GAIN
    float viaMacro(float x) { float g = BIAS; return x * g; }
//                                                       ^ no fix "Apply constant propagation"
//                                                       ^ hover: 0.5
    float localConst(float x) { const float k = 3.0; return x * k; }
//                                                              ^ no fix "Apply constant propagation"
//                                                              ^ hover: 3.0
    float uniformInit(float x) { float p = preset; return x * p; }
//                                                            ^ no fix "Apply constant propagation"
//                                                            ^ not hover: 3.0
    float negative(float x) { float k = -1.0; return x-k; }
//                                                     ^ fix "Apply constant propagation": x-(-1.0)
    int ints(int x) { int k = 7; k /= 2; return x * k; }
//                                                  ^ fix "Apply constant propagation": x * 3;
//                                                  ^ hover: 3
    uint uints(uint x) { uint k = 1u; k -= 2u; return x * k; }
//                                                        ^ fix "Apply constant propagation": x * 4294967295u
    float conv(float x) { float k = 1; return k / 2 + x; }
//                                            ^ hover: 1.0
    vec3 vector(vec3 x) { vec3 k = vec3(1.0, 0.5, 0.0); return x * k; }
//                                                                 ^ hover: vec3(1.0, 0.5, 0.0)
//                                                                 ^ fix "Apply constant propagation": x * vec3(1.0, 0.5, 0.0)
    float component(float x) { vec3 k = vec3(1.0, 0.5, 0.0); return x * k.y; }
//                                                                      ^ fix "Apply constant propagation": x * 0.5;
    float both(float x, bool c) { float k; if (c) k = 2.5; else k = 2.5; return x * k; }
//                                                                                  ^ fix "Apply constant propagation": x * 2.5
    float differ(float x, bool c) { float k = 1.0; if (c) k = 2.5; return x * k; }
//                                                                            ^ no fix "Apply constant propagation"
//                                                                            ^ hover: 1.0
//                                                                            ^ hover: 2.5
    float knob(float x) { float k = 1.0; if (FANCY) k = 2.0; return x * k; }
//                                                                      ^ no fix "Apply constant propagation"
    float knob2(float x) { float k = x * 3.0; if (!DEBUG) k = 2.0; return x * k; }
//                                                                            ^ no fix "Apply constant propagation"
    float zeroes(float x, bool c) { float k = 0.0; if (c) k = -0.0; return x / k; }
//                                                                             ^ no fix "Apply constant propagation"
//                                                                         ^ finding: undefined-math
    float bounds(float w[2]) { int i = 2; if (i < 2) return w[i]; return 0.0; }
//                                                            ^ no fix "Apply constant propagation"
    float index(float w[2]) { int i = 1; return w[i]; }
//                                                ^ fix "Apply constant propagation": w[1]
    bool bools(bool c) { bool k = true; return c != k; }
//                                                  ^ fix "Apply constant propagation": c != true
    double dbl(double x) { double k = 0.1lf; return x * k; }
//                                                      ^ fix "Apply constant propagation": 0.1
    float third(float x) { float k = 1.0 / 3.0; return x * k; }
//                                                         ^ hover: 0.3333
    float builtin(float x) { float k = max(2.0, 4.0); return x * k; }
//                                                               ^ fix "Apply constant propagation": x * 4.0
    float looped(float x) { float k = 2.0; for (int i = 0; i < 3; i++) x *= k; return x; }
//                                                                          ^ fix "Apply constant propagation": x *= 2.0
    int counter() { int s = 0; for (int i = 0; i < 4; i++) s += i; return s; }
//                                                              ^ no fix "Apply constant propagation"
//                                                              ^ hover: [0, 3]
    float macroArg(float a) { float t = a; return TWICE(t); }
//                                                      ^ fix "Apply copy propagation": TWICE(a)
    float macroBody(float a) { float t = a; return USE_T + t; }
//                                   ^ fix "Apply copy propagation": float t = a; return USE_T + a
float macroDiffer(float a) { float t = a;
#define STEP(v) a += v; a += v
        STEP(t); return a; }
//           ^ no fix "Apply copy propagation"
    float macroSource(float a) { float t = ID(a); return t * 3.0; }
//                                                       ^ fix "Apply copy propagation": a * 3.0
float ifdefSource(float a) {
    float t = a;
#ifdef X
    a = 0.0;
#endif
        return t + a;
//             ^ no fix "Apply copy propagation"
}
float ifdefUnrelated(float a, float b) {
    float t = a;
#ifdef X
    b = 0.0;
#endif
        return t + b;
//             ^ fix "Apply copy propagation": return a + b
}
float ifdefInside(float a) {
#ifndef X
    float t = a;
        a = t * 19.0;
//          ^ fix "Apply copy propagation": a = a * 19.0
#endif
    return a;
}
float ifdefElse(float a) {
#ifdef X
    float k = 1.0;
#else
    float k = 2.0;
#endif
        return a * k;
//                 ^ no fix "Apply constant propagation"
//                 ^ hover: 2.0
}
float activeKill(float a) {
    float t = a * 2.0;
#ifndef X
    t = a;
#endif
        return t;
//             ^ no fix "Apply copy propagation"
}
float ifdefReturn(float a) {
    color.x = a;
#ifdef X
    return a;
#endif
    color.x = 2.0;
    return a;
}
float ifdefInit(float a) {
    float t;
#ifdef X
    t = a;
#endif
#ifdef X
    a += t;
#endif
    return a;
}
float ifdefUse(float a) {
        float t = a;
//            ^ fix "Apply copy propagation": float t = a; float s = a * 20.0
    float s = t * 20.0;
#ifdef X
    s += t;
#endif
    return s;
}
    float fromGlobal(float x) { return x * global; }
//                                         ^ no fix "Apply constant propagation"
void main() { global += uv.x; color = vec4(fromGlobal(uv.y)); }
