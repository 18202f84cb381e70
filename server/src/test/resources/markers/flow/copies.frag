#version 450
layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;
float level;
float fall(int k, float a, float b) {
    float t = a; float r = 0.0;
    switch (k) {
    case 0: t = b;
        case 1: r = t; break;
//                  ^ no fix "Apply copy propagation"
//                  ^ hover: a
//                  ^ hover: b
//                  ^ not hover: copy of
        case 2: r = t + 1.0; break;
//                  ^ fix "Apply copy propagation": r = a + 1.0
    }
    return r;
}
float allCases(int k, float a) {
    float t;
    switch (k) { case 0: t = a; break; default: t = a; }
        return t * 5.0;
//             ^ fix "Apply copy propagation": return a * 5.0
}
float noDefault(int k, float a) {
    float t;
    switch (k) { case 0: t = a; break; case 1: t = -a; break; }
        return t;
//             ^ finding: uninitialized-read
}
float fallDead(int k, float a) {
    float t = 0.0;
    switch (k) {
        case 0: t = a * 2.0;
//              ^ finding: dead-assignment
    case 1: t = a * 3.0; break;
    }
    return t;
}
float doCont(float a, float b) {
    float t; int i = 0;
        do { i++; if (i == 2) { t = b; continue; } t = a; } while (t < float(10 - i));
//                                                                 ^ no fix "Apply copy propagation"
    return t;
}
float doOnce(float a) {
    float t;
    do { t = a; } while (uv.x > 3.0);
        return t * 6.0;
//             ^ fix "Apply copy propagation": return a * 6.0
}
float forCont(float a) {
    float s = 0.0, st = 1.0;
    for (float x = 0.0; x < 4.0; x += st) { st = a; if (x > 2.0) continue; st = a * 2.0; s += x; }
    return s;
}
float shortC(float a, float b, bool c) {
    float t = a;
    bool r = c && (t = b) > 0.0;
        return r ? 1.0 : t;
//                       ^ no fix "Apply copy propagation"
//                       ^ not hover: copy of
}
float shortSet(float b, bool c) {
    float t;
    if (c && (t = b) > 0.0) return t * 7.0;
    return 0.0;
}
float shortUnset(float b, bool c) {
    float t;
        if (c || (t = b) > 0.0) return t;
//                                     ^ finding: uninitialized-read
    return 0.0;
}
float tern(float a, bool c) {
    float t = c ? a : a;
    return t * 8.0;
}
float tern2(float warm, float cold, bool c) {
    float t = c ? warm : cold;
        return t;
//             ^ no fix "Apply copy propagation"
//             ^ hover: warm
//             ^ hover: cold
}
float comma(float a, float b) {
    float t = a;
        float u = (a = b, t);
//                        ^ no fix "Apply copy propagation"
    return u + a;
}
void two(out float x, out float y) { x = 1.0; y = 2.0; }
void setAt(out float x, inout int i) { x = 1.0; i++; }
float outIndex(int j) {
    float v[3] = float[3](0.0, 0.0, 0.0);
    int i = j; float w;
        two(v[i], w);
//            ^ fix "Apply copy propagation": two(v[j], w)
    return v[0] + v[1];
}
    float swapArgs(inout float x, inout float y) { float t = x; x = y; y = t; return x; }
//                                                                         ^ no fix "Apply copy propagation"
    float inoutGlobal(inout float x) { float t = level; x = 2.0; return t * 9.0; }
//                                                                      ^ fix "Apply copy propagation": return level * 9.0
    float afterInout() { float t = level; inoutGlobal(level); return t; }
//                                                                   ^ no fix "Apply copy propagation"
void readsLevel() { color.a = level; }
void globals() {
        level = uv.x;
//      ^ finding: dead-assignment
    level = uv.y;
    readsLevel();
    level = 3.0;
    readsLevel();
}
vec2 letters() {
    vec3 c = tint.bgr;
        return c.rg;
//             ^ fix "Apply copy propagation": return tint.bg;
//             ^ hover: Copy of `tint.bgr`
}
float letters2() {
    vec2 s = uv.ts;
        return s.s;
//             ^ fix "Apply copy propagation": return uv.t;
//             ^ hover: Copy of `uv.ts`
}
vec2 letters3() {
    vec4 c = tint;
    vec2 d = c.ab;
        return d;
//             ^ fix "Apply copy propagation": return tint.ab;
//             ^ hover: Copy of `tint.ab`
}
vec2 nested() {
    vec4 c = tint.wzyx;
        return c.xyz.zx;
//             ^ fix "Apply copy propagation": return tint.yw;
}
float earliest(float a) {
    float b = a; float c = b; a += 1.0;
        return a + c;
//                 ^ fix "Apply copy propagation": return a + b;
//                 ^ hover: Copy of `b`
}
float middleGone(float a) {
    float b = a; float c = b; b += 1.0;
        return b + c;
//                 ^ fix "Apply copy propagation": return b + a;
//                 ^ hover: Copy of `a`
}
float scopeGone(float a) {
    float t;
    { float inner = a * 2.0; t = inner; }
        return t;
//             ^ no fix "Apply copy propagation"
}
float scopeChain(float a) {
    float t;
    { float inner = a; t = inner; }
        return t * 11.0;
//             ^ fix "Apply copy propagation": return a * 11.0
}
float loopShadow(int i) {
    int t = i; int s = 0;
        for (int i = 0; i < 3; i++) s += t * i;
//                                       ^ no fix "Apply copy propagation"
        return float(s + t);
//                       ^ fix "Apply copy propagation": float(s + i)
}
float precise1(float a) {
    precise float t = a;
        return t * a + a;
//             ^ no fix "Apply copy propagation"
}
float precise2(float a) {
    precise float p = a * a + a;
    float t = p;
    precise float q = p;
        return t + q;
//             ^ no fix "Apply copy propagation"
//                 ^ fix "Apply copy propagation": t + p
}
vec2 gathered(float first, float second) {
    vec2 v; v.x = first; v.y = second;
        return v + v.x;
//             ^ no fix "Apply copy propagation"
//             ^ hover: first
//             ^ hover: second
//                 ^ fix "Apply copy propagation": v + first
}
vec2 rebuilt(vec2 s) {
    vec2 v; v.x = s.y; v.y = s.x;
        return v;
//             ^ fix "Apply copy propagation": return s.yx;
//             ^ hover: Copy of `s.yx`
}
vec3 ctor(vec2 s) {
    vec3 v = vec3(s, 1.0);
        return v.xyy * v.z;
//             ^ fix "Apply copy propagation": s.xyy * v.z
//                     ^ fix "Apply constant propagation": v.xyy * 1.0
//                     ^ hover: 1.0
}
vec3 splat(float s) {
    vec3 v = vec3(s);
        return v + v.y;
//             ^ not hover: copy of `s`
//                 ^ fix "Apply copy propagation": v + s;
}
vec3 column(mat3 m) {
    vec3 c = m[1];
    m[0] = vec3(0.0);
        return m * c;
//                 ^ fix "Apply copy propagation": m * m[1]
//                 ^ hover: Copy of `m[1]`
}
float matEl(mat3 m, int i) {
    mat3 k = m;
    k[0].x = 2.0;
        return k[1][2] + k[0][0] + k[i].x;
//             ^ fix "Apply copy propagation": m[1]
//                       ^ no fix "Apply copy propagation"
//                       ^ fix "Apply constant propagation": return k[1][2] + 2.0
//                                 ^ no fix "Apply copy propagation"
}
float dynamicWhole(mat3 m, int i) {
    mat3 k = m;
        return k[i].x;
//             ^ fix "Apply copy propagation": return m[i].x
}
float dynamicSource(float w[4], int i) {
    float t = w[i];
    i++;
        return t + w[i];
//             ^ no fix "Apply copy propagation"
//             ^ not hover: copy of
}
float dynamicKill(float w[4], int i) {
    float t = w[1];
    w[i] = 0.0;
        return t + w[0];
//             ^ no fix "Apply copy propagation"
}
float vecIndexKill(vec4 w, int i) {
    float t = w.y;
    w[i] = 0.0;
        return t + w.x;
//             ^ no fix "Apply copy propagation"
}
float vecIndex(vec4 w, int i) {
    vec4 t = w.wzyx;
        return t[0];
//             ^ fix "Apply copy propagation": w.w
}
float discarding(float a) {
    float t = a;
    if (uv.x > 2.0) { a = 0.0; color.x = a; discard; }
        return t * 12.0;
//             ^ fix "Apply copy propagation": return a * 12.0
}
float breakKill(float a) {
    float t = a, s = 0.0;
        for (int i = 0; i < 3; i++) { s += t; if (s > 1.0) { a = s; break; } }
//                                         ^ fix "Apply copy propagation": s += a;
        return t + a;
//             ^ no fix "Apply copy propagation"
}
float prevIter(float a) {
    float t = 0.0, s = 0.0;
        for (int i = 0; i < 3; i++) { float x = a * float(i); s += t; t = x; }
//                                                                 ^ no fix "Apply copy propagation"
//                                                                 ^ no fix "Apply constant propagation"
//                                                                 ^ hover: loop
    return s;
}
float lagging(float a) {
    float t = a;
    for (int i = 0; i < 3; i++) { t = a; a += 1.0; }
        return t + a;
//             ^ no fix "Apply copy propagation"
}
float tracking(float a) {
    float t = a;
    for (int i = 0; i < 3; i++) { a += t; t = a; }
        return t * 13.0;
//             ^ fix "Apply copy propagation": return a * 13.0
}
float someUses(float a) {
        float t = a;
//            ^ fix "Apply copy propagation": float s = a * 14.0;
//            ^ fix "Apply copy propagation": float t = a;
    float s = t * 14.0;
    a += s;
    return a + t;
}
float plainCopy(float a, float t) {
    color.y = t;
        t = a;
//      ^ fix "Apply copy propagation": return a * a * 15.0
//      ^ fix "Apply copy propagation" removes: t = a; return t * t * 15.0
    return t * t * 15.0;
}
float onSource(float a) {
        float t = a;
//                ^ no fix "Apply copy propagation"
    return t * 16.0;
}
float compound(float a) {
    float t = a;
        t += 1.0;
//      ^ no fix "Apply copy propagation"
    return t;
}
float postInc(float a) {
    float t = a++;
        return t + a;
//             ^ no fix "Apply copy propagation"
}
float preInc(float a) {
    float t = ++a;
        return t * 17.0;
//             ^ fix "Apply copy propagation": a * 17.0
}
float chained(float a) {
    float t, u;
    t = u = a;
        return t * u * 18.0;
//             ^ fix "Apply copy propagation": a * u * 18.0
}
float counts(float a) {
        float t = a * 2.0; t += 1.0; t++;
//            ^ hover: 3 reads, 3 assignments
    return t;
}
float outCounts() {
        float x, y; two(x, y);
//            ^ hover: 1 read, 1 assignment
    return x + y;
}
void main() { color = texture(image, uv); }
