float counter;
void step1() { counter = 1.0; }
    float unknownCall(float a) { float t = a; float o; engineFn(t, o); return t + o; }
//                                                                            ^ no fix "Apply copy propagation"
    float unknownName() { float t = hostValue; return t; }
//                                                    ^ hover: hostValue
vec2 search(out vec2 e) { vec2 c = vec2(-1.0, 1.0);
    for (int i = 0; i < STEPS; ++i) { if (!(c.x < float(DIAG - 1) && c.y > 0.9)) break; e = hostValue * c; c += e; } return c; }
vec2 caller() { vec2 e; vec2 c = search(e); return c + e; }
float last() { float v; for (int i = 0; i < STEPS; i++) v = float(i); return v; }
    float sum() { float v; for (int i = 0; i < STEPS; i++) v += float(i); return v; }
//                                                         ^ finding: uninitialized-read
void main() { counter = hostValue; }
