#version 300 es
precision mediump float;
in highp vec2 uv;
in vec2 half2;
uniform highp float w[2];
uniform lowp vec4 tone;
out vec4 color;
    float narrowed() { float t = uv.x; return t * t; }
//                                            ^ no fix "Apply copy propagation"
    highp float widened() { highp float t = half2.x; return t * t; }
//                                                          ^ no fix "Apply copy propagation"
    float same() { float t = half2.x; return t * 2.0; }
//                                           ^ fix "Apply copy propagation": half2.x * 2.0
    float spelled() { mediump float t = half2.y; return t * 3.0; }
//                                                      ^ fix "Apply copy propagation": half2.y * 3.0
    highp float high() { highp float t = uv.x; return t * 4.0; }
//                                                    ^ fix "Apply copy propagation": uv.x * 4.0
    highp float through() { float m = uv.x; highp float t = m; return t; }
//                                                                    ^ no fix "Apply copy propagation"
    float coord() { float t = gl_FragCoord.x; return t + t; }
//                                                   ^ no fix "Apply copy propagation"
    float constant(float x) { highp float k = 1000.0; return x * k; }
//                                                               ^ no fix "Apply constant propagation"
    float constant2(float x) { float k = 2.0; return x * k; }
//                                                       ^ fix "Apply constant propagation": x * 2.0
float arr(int i) { float a[2];
        a[0] = w[0]; a[1] = w[1]; return a[i]; }
//      ^ fix "Copy the whole array": a = w;
    int ints(highp int h) { int t = h; return t * t; }
//                                            ^ no fix "Apply copy propagation"
struct P { highp float a; float b; };
    float fields(P p) { float x = p.a; float y = p.b; return x * y; }
//                                                           ^ no fix "Apply copy propagation"
//                                                               ^ fix "Apply copy propagation": x * p.b
    float restated(float a) { precision highp float; float t = a; return t * t; }
//                                                                       ^ no fix "Apply copy propagation"
void main() { color = tone; }
