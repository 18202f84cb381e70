#version 450
layout(location = 0) in vec3 p;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;
    float a1(float x) { return sqrt(sin(x)); }
//                             ^ finding: undefined-math
float a2(float x) { return sqrt(sin(x) * 0.5 + 0.5); }
    float a3(float x) { return log(clamp(x, -1.0, 1.0)); }
//                             ^ finding: undefined-math
    float a4(float x) { return acos(2.0 * cos(x)); }
//                             ^ finding: undefined-math
float a5(float x) { return acos(clamp(x, -1.0, 1.0)) + asin(sin(x)) + acos(x); }
    float a6(float x) { if (x < 0.0) return sqrt(x); return 0.0; }
//                                          ^ finding: undefined-math
float a7(float x) { float s = sin(x); if (s < 0.0) return 0.0; return sqrt(s); }
float a8(float x) { float s = sin(x); return s > 0.0 ? pow(s, 2.2) : 0.0; }
float a9(float x) { float s = sin(x); return sqrt(1.0 - s * s) + sqrt(s * s); }
    float b1(float x) { return pow(x - 0.5, 2.0); }
//                             ^ finding: undefined-math
float b2(float x) { return pow(x - 0.5, 2.2) + pow(1.0 - x, 5.0) + pow(x + 0.5, 2.0); }
float b3(float x) { if (x > 0.5) return pow(x - 0.5, 2.0); return 0.0; }
float b4(float x) { return pow(abs(x - 0.5), 2.0) + pow(max(x - 0.5, 0.0), 2.0); }
    float b5(float x) { float z = 0.0; return x / z; }
//                                            ^ finding: undefined-math
float b6(float x) { return x / sin(x) + x / clamp(x, 0.0, 1.0) + 1.0 / fract(x); }
    vec3 b7() { return normalize(vec3(0.0)); }
//                     ^ finding: undefined-math
vec3 b8(float x) { return normalize(vec3(0.0, 0.0, x)); }
    float b9(float x) { return inversesqrt(-abs(x)); }
//                             ^ finding: undefined-math
    float c1(float x) { return smoothstep(1.0, 0.0, x); }
//                             ^ finding: reversed-smoothstep
    float c2(float x) { return clamp(x, 1.0, 0.0); }
//                             ^ finding: undefined-math
    float c3(vec3 a, vec3 b) { return pow(dot(normalize(a), normalize(b)), 8.0); }
//                                    ^ finding: undefined-math
float c4(vec3 a, vec3 b) { return acos(dot(normalize(a), normalize(b))); }
//                                ^ finding: undefined-math
float c5(float x) { return pow(max(0.0, sin(x)), 8.0) + pow(fract(x), 2.0) + sqrt(length(p)) + log(exp(x)); }
float c6(float x) { float s = 0.0; for (int i = 0; i < 4; i++) s += x; float n = 0.0; for (int i = 0; i < 4; i++) if (x > float(i)) n += 1.0; return s / n; }
    int c7(int x) { int z = 0; return x % z; }
//                                    ^ finding: undefined-math
    float c8(float x) { return mod(x, 0.0); }
//                             ^ finding: undefined-math
    float c9(float x) { return sqrt(-1.0) + x; }
//                             ^ finding: undefined-math
    float d1(float x) { return pow(fract(x) * 2.0 - 1.0, 2.0); }
//                             ^ finding: undefined-math
    float d2(float x) { return atanh(2.0) + x; }
//                             ^ finding: undefined-math
    float d3(float x) { return acosh(fract(x)); }
//                             ^ finding: undefined-math
    vec2 d4(vec2 v) { return pow(v - 0.5, vec2(2.0)); }
//                           ^ finding: undefined-math
float d6(float x) { return pow(abs(x) + 2.0 - 1.0, 2.0) + pow(max(x, 1.0) - 1.0, 2.0); }
    float d7(float x) { return log(0.0) + x; }
//                             ^ finding: undefined-math
float d8(float x) { return sqrt(1.0 - x * x) + sqrt(texture(image, p.xy).r) + sqrt(x - 1.0); }
    float d9(float x) { return pow(2.0 * x - 2.0, 3.0); }
//                             ^ finding: undefined-math
    float e1(float x) { return atan(0.0, 0.0) + x; }
//                             ^ finding: undefined-math
    float e2(float x) { if (x == 0.0) return 1.0 / x; return x; }
//                                           ^ finding: undefined-math
    float e3(float x) { float t = smoothstep(0.0, 1.0, x); return t; }
//                                                                ^ hover: [0.0, 1.0]
    float e4(float x) { float t = sin(x) * 2.0 + 1.0; return t; }
//                                                           ^ hover: [-1.0, 3.0]
    float e5(float x) { float t = mix(2.0, 4.0, x); return t; }
//                                                         ^ not hover: [2.0, 4.0]
    float e6(float x) { float t = mix(2.0, 4.0, clamp(x, 0.0, 1.0)); return t; }
//                                                                          ^ hover: [2.0, 4.0]
    float e7(float x) { if (x < 0.0 || x > 1.0) return 0.0; return x; }
//                                                                 ^ hover: [0.0, 1.0]
    float e8(float x) { float t = step(0.5, x); return t; }
//                                                     ^ hover: [0.0, 1.0]
    vec3 e9(vec3 x) { vec3 t = clamp(x, 0.0, 1.0); return t; }
//                                                        ^ hover: [0.0, 1.0]
    float f1(float x) { float t = min(max(x, 0.25), 0.75); return t; }
//                                                                ^ hover: [0.25, 0.75]
    float f2(float x) { float t = fract(x); return t; }
//                                                 ^ hover: [0.0, 1.0
    float f3(float x) { return pow(x - 1.0, 2); }
//                             ^ finding: undefined-math
    float f4(float x) { return sqrt(cos(x) - 0.5); }
//                             ^ finding: undefined-math
    float f5(float x) { return log2(min(x, 0.0)); }
//                             ^ finding: undefined-math
    float f6(float x) { return asin(clamp(x, 0.0, 2.0)); }
//                             ^ finding: undefined-math
    float f7(float x) { return pow(-abs(x), 2.0); }
//                             ^ finding: undefined-math
float f8(float x) { return sqrt(x - floor(x)) + sqrt(1.0 - fract(x)) + sqrt(sin(fract(x) * 3.0)); }
const float C = 0.5;
    float f9(float x) { return pow(x - C, 2.0); }
//                             ^ finding: undefined-math
void main() { color = vec4(p, 1.0); }
