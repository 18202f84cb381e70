#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;
struct Light { vec4 pos; float power; };
layout(std140, binding = 1) uniform U { Light lights[64]; vec4 bones[256]; int count; } u;
#define SQ(x) ((x) * (x))
#define X_OF(v) v.x
#define GLUE(a) (a + a##2)
#define SET(a, b) a = b
#define CHECK(x)
#define N 4
#ifdef FAST
#define SAT(x) x
#else
#define SAT(x) clamp(x, 0.0, 1.0)
#endif
float level;
    float m1(float a) { float t = a; return SQ(t); }
//                                             ^ fix "Apply copy propagation": return SQ(a);
    float m2(vec2 a) { vec2 t = a.yx; return SQ(t.x); }
//                                              ^ fix "Apply copy propagation": return SQ(a.y);
    float m3(float a) { float t = a; return SQ(t) + t; }
//                            ^ fix "Apply copy propagation": { return SQ(a) + a; }
    float m4(float a) { float t = a, t2 = 1.0, a2 = 2.0; return GLUE(t) + a2; }
//                                                                   ^ no fix "Apply copy propagation"
    float m5(float a) { float t = a; SET(level, t); return level; }
//                                              ^ fix "Apply copy propagation": SET(level, a)
    float m6(float a) { float t = a; return SQ(SQ(t + 1.0)); }
//                                                ^ fix "Apply copy propagation": SQ(SQ(a + 1.0))
    float m7(vec2 a) { vec2 t = a; return X_OF(t); }
//                                             ^ hover: Copy of `a
    float m8(float a) { float k = 2.0; return a * SQ(k); }
//                                                   ^ hover: 2.0
float m9(float a) { float t = a * 2.0; CHECK(t); return a; }
    vec4 big() { vec4 b = u.bones[3]; return b * b.w; }
//                                           ^ fix "Apply copy propagation": u.bones[3] * b.w
//                                           ^ hover: Copy of `u.bones[3]`
//                                               ^ fix "Apply copy propagation": b * u.bones[3].w
    float big2() { vec3 p = u.lights[1].pos.zyx; return p.x; }
//                                                      ^ fix "Apply copy propagation": u.lights[1].pos.z;
    float named(float w[N]) { float t = w[N - 1]; return t * 2.0; }
//                                                       ^ hover: w[N - 1]
float comments(float x) {
        float t = x * 2.0; // keep me
//            ^ finding: dead-assignment
//            ^ fix "Remove dead assignment": float t;
    t = x; return t; }
    float afterDiscard() { if (uv.y > 2.0) discard; return pow(uv.x - 0.5, 2.0); }
//                                                         ^ finding: undefined-math
    float afterAlphaTest() { if (texture(image, uv).a < 0.5) discard; return pow(uv.x - 0.5, 2.0); }
//                                                                           ^ finding: undefined-math
    float inBranch(float t) { if (uv.y > 2.0) return pow(t - 1.0, 3.0); return 0.0; }
//                                                   ^ finding: undefined-math
    float elseOf(float a, float b, bool c) { float t = a; if (c) a = b; else color.x = t; return a; }
//                                                                                     ^ fix "Apply copy propagation": color.x = a
    float whileCond(float a) { float t = a; while (t < level) { level -= 1.0; } return 0.0; }
//                                                 ^ fix "Apply copy propagation": while (a < level)
    float forStep(float a) { float t = a, s = 0.0; for (; s < 3.0; s += t) a += s; return a; }
//                                                                      ^ no fix "Apply copy propagation"
void modify(inout vec2 v) { v.x += 1.0; }
    float swzOut(vec4 a) { vec4 t = a; modify(t.xy); return t.z + t.x; }
//                                                          ^ fix "Apply copy propagation": a.z + t.x
//                                                                ^ no fix "Apply copy propagation"
    float srcOut(vec4 a) { vec4 t = a; modify(a.zw); return t.x + t.z + a.z; }
//                                                          ^ fix "Apply copy propagation": a.x + t.z
//                                                                ^ no fix "Apply copy propagation"
    float lvalIndex(int j) { float w[2] = float[2](0.0, 1.0); int i = j; w[i] = 2.0; return w[0]; }
//                                                                         ^ fix "Apply copy propagation": w[j] = 2.0
    vec4 sampled() { vec2 p = uv; return texture(image, p); }
//                                                      ^ fix "Apply copy propagation": texture(image, uv)
    float structCtor(float a) { Light l = Light(vec4(0.0), a); return l.power + l.pos.x; }
//                                                                    ^ fix "Apply copy propagation": return a + l.pos.x
    float arrayCtor(float a, float b) { float w[2] = float[2](a, b); return w[1] + w[0]; }
//                                                                          ^ fix "Apply copy propagation": return b + w[0]
    float braces(float a, float b) { float w[2] = {a, b}; return w[1] + w[0]; }
//                                                               ^ fix "Apply copy propagation": return b + w[0]
    float paren(float a) { float t = (a); return t * 21.0; }
//                                               ^ fix "Apply copy propagation": a * 21.0
    Light wholeStruct(Light s) { Light t; t.pos = s.pos; t.power = s.power; return t; }
//                                                                                 ^ fix "Apply copy propagation": return s;
//                                                                                 ^ hover: Copy of `s`
    vec3 wholeVec(vec3 s) { vec3 t; t.x = s.x; t.yz = s.yz; return t; }
//                                                                 ^ fix "Apply copy propagation": return s;
    vec2 selfSwz(vec4 v) { v.xy = v.zw; return v.xy; }
//                                             ^ fix "Apply copy propagation": return v.zw;
    float selfOverlap(vec4 v) { v.xy = v.yz; return v.x + v.y; }
//                                                  ^ no fix "Apply copy propagation"
//                                                        ^ fix "Apply copy propagation": v.x + v.z
    float clones(vec2 a, vec2 b, bool c) { vec2 t = a; if (c) { t.x = b.x; color.x = t.y; } return t.x + t.y; }
//                                                                                   ^ fix "Apply copy propagation": color.x = a.y
//                                                                                                 ^ no fix "Apply copy propagation"
//                                                                                                       ^ fix "Apply copy propagation": t.x + a.y
    float paramHides(float level) { float t = level; return t * 22.0; }
//                                                          ^ fix "Apply copy propagation": level * 22.0
    float globalHidden() { float t = level; float level = 2.0; return t * level; }
//                                                                    ^ no fix "Apply copy propagation"
    float hiddenChain() { float m = level; float t = m; float level = 2.0; return t * level; }
//                                                                                ^ fix "Apply copy propagation": return m * level
    float ownInit(float a) { float t = a; { float a = t; return a; } }
//                                                    ^ fix "Apply copy propagation": float a = a;
void setsLevel() { level = 1.0; }
void indirect() { setsLevel(); }
    float deep() { float t = level; indirect(); return t; }
//                                                     ^ no fix "Apply copy propagation"
    float argOrder() { float t = level; return max((indirect(), 1.0), t); }
//                                                                    ^ no fix "Apply copy propagation"
    float intoGlobal(float a) { level = a; modify(color.xy); return level * 23.0; }
//                                                                  ^ fix "Apply copy propagation": a * 23.0
    float output1(float a) { color.x = a; return color.x * 24.0; }
//                                               ^ fix "Apply copy propagation": a * 24.0
    float overloads(int a) { float t = a; return abs(t); }
//                                                   ^ no fix "Apply copy propagation"
//                                                   ^ not hover: copy of
    double toDouble(float a) { double t = a; return t / 3.0; }
//                                                  ^ no fix "Apply copy propagation"
    uint toUint(int a) { uint t = a; return t >> 1; }
//                                          ^ no fix "Apply copy propagation"
    float onType(float a) { float t = a; return t * 25.0; }
//                          ^ fix "Apply copy propagation": { return a * 25.0
    vec4 offs() { ivec2 o = ivec2(1, 0); return textureGatherOffset(image, uv, o); }
//                                                                             ^ fix "Apply constant propagation": ivec2(1, 0))
    int caseK(int x) { int k = 1; switch (k) { case 1: x++; } return x; }
//                                        ^ hover: 1
float sizes() { float a[]; a[4] = 1.0; return float(a.length()); }
//                                                    ^ finding: unsized-array
/** Strength of the fog. */
uniform float fog;
    float doc() { return fog; }
//                       ^ hover: Strength of the fog.
//                       ^ hover: uniform float fog
    float loopHover() { float s = 0.0; for (int i = 0; i < u.count; i++) s += uv.x; return s; }
//                                                                                         ^ hover: changes in the loop at
//                                                                                         ^ hover: one of
    float deadSwitch(int k) { float t = uv.x * 2.0; switch (k) { case 0: t = 1.0; break; default: t = 2.0; } return t; }
//                                  ^ finding: dead-assignment
float defSwitch(int k) { float t = 0.0; switch (k) { case 0: t = 1.0; break; default: t = 2.0; } return t; }
vec3 defVec(bool c) { vec3 t = vec3(0.0); if (c) t = vec3(1.0); else t = vec3(2.0); return t; }
float defNeg(bool c) { float t = -1.0; if (c) t = 1.0; else t = 2.0; return t; }
float defMacro(bool c) { float t = float(N); if (c) t = 1.0; else t = 2.0; return t; }
float defReturn(bool c) { float t = 0.0; if (c) { t = uv.x; return t; } return 1.0; }
    float hidesGlobal() { float level = uv.x; return 1.0; }
//                              ^ finding: unused-variable
//                              ^ fix "Assign to the outer variable": { level = uv.x; return 1.0; }
//                              ^ fix "Remove unused variable": { return 1.0; }
    float unusedArr() { float w[2]; w[0] = 1.0; w[int(uv.x)] = 2.0; return 1.0; }
//                            ^ finding: unused-variable
//                            ^ fix "Remove unused variable" removes: w[int(uv.x)]
    float unusedStruct() { Light l; l.power = 1.0; return 1.0; }
//                               ^ finding: unused-variable
    float unusedLoopVar() { for (int i = 0; level < 3.0; i++) level += 1.0; return 1.0; }
//                                   ^ finding: unused-variable
//                                   ^ fix "Remove unused variable": for (; level < 3.0;)
    float inFor(float x) { int j; int s = 0; for (int i = 0; i < 3; i++, j = i) s += i; return float(s) + x; }
//                             ^ finding: unused-variable
//                             ^ fix "Remove unused variable": i < 3; i++) s += i
void main() { color = vec4(uv, uv); }
