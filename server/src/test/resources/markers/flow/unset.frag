#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;
layout(std140, binding = 1) uniform U { int count; bool flag; float gain; };
struct Hit { float t; vec3 n; };
    float once() { float s; float a = s + 1.0;
//                                    ^ finding: uninitialized-read
    return a * s; }
    float branch() { float s; if (uv.x > 0.0) s = 1.0; return s; }
//                                                            ^ finding: uninitialized-read
    float changed(bool c) { float v; if (c) v = uv.x; c = uv.y > 0.0; if (c) return v; return 0.0; }
//                                                                                  ^ finding: uninitialized-read
float compared(float x) { float v; if (x > 0.5) v = uv.x; float r = 0.0; if (x > 0.5) r = v; return r; }
float negated(bool c) { float v; if (!c) v = uv.x; if (c) return 0.0; return v; }
float complement(bool c) { float v; if (c) v = uv.x; if (!c) v = uv.y; return v; }
float stronger(bool c, bool d) { float v; if (c) v = uv.x; if (c && d) return v; return 0.0; }
    float weaker(bool c, bool d) { float v; if (c && d) v = uv.x; if (c) return v; return 0.0; }
//                                                                              ^ finding: uninitialized-read
float ternary(bool c) { float v; if (c) v = uv.x; return c ? v : 0.0; }
float flagged() { float v; bool found = false; for (int i = 0; i < count; i++) if (uv.x > float(i)) { v = uv.y; found = true; } return found ? v : 0.0; }
float sureLoop() { float v; for (int i = 0; i < 4; i++) v = uv.x * float(i); return v; }
    float maybeLoop() { float v; for (int i = 0; i < count; i++) v = uv.x * float(i); return v; }
//                                                                                           ^ finding: uninitialized-read
float forever() { float v; while (true) { v = uv.x; if (v > 0.0) break; } return v; }
float twoExits() { float v; for (int i = 0; i < 8; i++) { if (i >= 2) break; v = uv.x; } return v; }
    float earlyExit() { float v; for (int i = 0; i < 8; i++) { if (uv.x > 0.5) break; v = uv.x; } return v; }
//                                                                                                       ^ finding: uninitialized-read
    float countedExit() { float v; for (int i = 0; i < 8; i++) { if (i >= count) break; v = uv.x; } return v; }
//                                                                                                         ^ finding: uninitialized-read
vec2 lanes(vec4 c) { vec4 r; r.xy = uv; return (abs(r) * c + r.yxzw).xy + (flag ? r : c).yx; }
vec2 otherLanes(vec4 c) { vec4 r; r.xy = uv; return (r * c).xz; }
//                                                   ^ finding "`r.z`": uninitialized-read
vec2 allLanes(mat4 m) { vec4 r; r.xy = uv; return (m * r).xy; }
//                                                     ^ finding: uninitialized-read
float filled() { float w[4]; for (int i = 0; i < 4; i++) w[i] = uv.x; return w[2]; }
    float element() { float w[2]; w[0] = uv.x; return w[0] + w[1]; }
//                                                           ^ finding: uninitialized-read
    float arraySum() { float w[2]; for (int i = 0; i < 2; i++) w[i] += uv.x; return w[0]; }
//                                                             ^ finding: uninitialized-read
vec3 vecFilled() { vec3 v; for (int i = 0; i < 3; i++) v[i] = uv.x; return v; }
float okComp() { vec3 n; n.xy = uv; return n.x + n.y; }
Hit partial() { Hit h; h.t = uv.x; return h; }
float copied() { Hit h; h.t = uv.x; Hit g = h; return g.t; }
float copiedBad() { Hit h; h.t = uv.x; Hit g = h;
        return g.n.x; }
//             ^ finding: uninitialized-read
    float fieldBad() { Hit h; h.t = uv.x; return h.t + h.n.x; }
//                                                     ^ finding: uninitialized-read
float takesT(Hit h) { return h.t; }
float passed() { Hit h; h.t = uv.x; return takesT(h); }
void acc(inout float x) { x += uv.x; }
void set(inout float x) { x = uv.x; }
    float inoutBad() { float s; acc(s); return s; }
//                                  ^ finding: uninitialized-read
float inoutFine() { float s; set(s); return s; }
    void readsOut(out float x) { x += uv.x; }
//                               ^ finding: uninitialized-read
    void never(out float x) { }
//                       ^ finding: unwritten-out
bool tryIt(float a, out float x) { if (a < 0.0) return false; x = a; return true; }
float tested() { float x; if (tryIt(uv.x, x)) return x; return 0.0; }
float tested2() { float x; bool ok = tryIt(uv.x, x); if (!ok) return 0.0; return x; }
float tested3() { float x; return tryIt(uv.x, x) && x > 1.0 ? 1.0 : 0.0; }
    bool tryBad(float a, out float x) { if (a < 0.0) return false; x = a; return true; }
//                                 ^ finding: unwritten-out
float untested() { float x; tryBad(uv.x, x); return x; }
    void early(float a, out float x) { if (a < 0.0) return; x = a; }
//                                ^ finding: unwritten-out
float preset() { float x = 0.0; early(uv.x, x); return x; }
void ignored(float a, out float x, out float y) { y = a; if (a < 0.0) return; x = a; }
float ignores() { float x, y; ignored(uv.x, x, y); return y; }
void uncalled(float a, out float x) { if (a < 0.0) return; x = a; }
void discards(float a, out float x) { if (a < 0.0) discard; else x = a; }
float afterDiscards() { float x; discards(gain, x); return x; }
    void half2(out vec2 v) { v.x = 1.0; }
//                      ^ finding: unwritten-out
float readsHalf() { vec2 v; half2(v); return v.y; }
void half3(out vec2 v) { v.x = 1.0; }
float readsSet() { vec2 v; half3(v); return v.x; }
float dist(float a, out vec3 n) { if (a < 0.0) return -1.0; n = vec3(a); return a; }
float sentinel() { vec3 n; float d = dist(uv.x, n); if (d >= 0.0) return n.x; return 0.0; }
void inner(out float x) { x = 1.0; }
void forwards(out float x) { inner(x); }
    float selfInit() { float v; v = v * 2.0; return v; }
//                                  ^ finding: uninitialized-read
    float chainElse(int m) { float v; if (m == 0) v = 1.0; else if (m == 1) v = 2.0; return v; }
//                                                                                          ^ finding: uninitialized-read
float threeWay(float x) { float v; if (x < 0.0) v = 1.0; else if (x >= 0.0) v = 2.0; return v; }
    float loopLocal() { float s = 0.0; for (int i = 0; i < 3; i++) { float t; if (i == 0) t = 1.0; s += t; } return s; }
//                                                                                                      ^ finding: uninitialized-read
float firstIter() { float s = 0.0, prev; for (int i = 0; i < 3; i++) { if (i > 0) s += prev; prev = uv.x; } return s; }
mat2 cols() { mat2 m; m[0] = uv; m[1] = uv.yx; return m; }
    vec2 colBad() { mat2 m; m[0] = uv; return m * uv; }
//                                            ^ finding: uninitialized-read
    vec3 returnsPartial() { vec3 v; v.xy = uv; return v; }
//                                                    ^ finding: uninitialized-read
    float unsetHover() { float s; return s; }
//                                       ^ finding: uninitialized-read
//                                       ^ no fix "Apply constant propagation"
//                                       ^ not hover: 0.0
void main() { color = vec4(gain); }
