#version 450
layout(location = 0) flat in int k;
layout(location = 0) out vec4 color;
struct S { vec2 p; float w[2]; };
layout(std140, binding = 0) uniform U { float u[3]; float grid[2][2]; S ss[2]; int n[3]; mat2 mm; };
layout(std430, binding = 1) buffer B { float mem[3]; float other[3]; float open[]; };
layout(constant_id = 0) const int SPEC = 3;
const int N = 3;
#define M 3
float g[3];
float peek() { return g[0]; }
    float reversed() { float a[3]; a[2] = u[2]; a[0] = u[0]; a[1] = u[1]; return a[k]; }
//                                 ^ fix "Copy the whole array": = u;
//                                                           ^ fix "Copy the whole array": = u;
    float permuted() { float a[3]; a[0] = u[1]; a[1] = u[0]; a[2] = u[2]; return a[k]; }
//                                 ^ no fix "Copy the whole array"
    float missing() { float a[3]; a[0] = u[0]; a[1] = u[1]; a[2] = 0.0; return a[k]; }
//                                ^ no fix "Copy the whole array"
    float converts() { float a[3]; a[0] = n[0]; a[1] = n[1]; a[2] = n[2]; return a[k]; }
//                                 ^ no fix "Copy the whole array"
    float readBetween() { float a[3]; a[0] = u[0]; float x = a[0]; a[1] = u[1]; a[2] = u[2]; return a[k] + x; }
//                                    ^ no fix "Copy the whole array"
    float callBetween() { g[0] = u[0]; float x = peek(); g[1] = u[1]; g[2] = u[2]; return g[k] + x; }
//                        ^ no fix "Copy the whole array"
    float harmless() { float a[3]; a[0] = u[0]; float x = float(k); a[1] = u[1]; a[2] = u[2]; return a[k] + x; }
//                                 ^ fix "Copy the whole array": a = u;
    float srcWritten(float b[3]) { float a[3]; a[0] = b[0]; b[0] = 1.0; a[1] = b[1]; a[2] = b[2]; return a[k] + b[k]; }
//                                             ^ no fix "Copy the whole array"
    float nested() { float a[2][2]; a[0][0] = grid[0][0]; a[0][1] = grid[0][1]; a[1][0] = grid[1][0]; a[1][1] = grid[1][1]; return a[k][k]; }
//                                  ^ fix "Copy the whole array": a = grid;
    float row() { float a[2]; a[0] = grid[1][0]; a[1] = grid[1][1]; return a[k]; }
//                            ^ fix "Copy the whole array": a = grid[1];
    float dynRow() { float a[2]; a[0] = grid[k][0]; a[1] = grid[k][1]; return a[k]; }
//                               ^ no fix "Copy the whole array"
    float field() { S s; s.p = vec2(0.0); s.w[0] = ss[1].w[0]; s.w[1] = ss[1].w[1]; return s.w[k] + s.p.x; }
//                                        ^ fix "Copy the whole array": s.w = ss[1].w;
    float wild() { vec2 a[2]; a[0] = ss[0].p; a[1] = ss[1].p; return a[k].x; }
//                            ^ no fix "Copy the whole array"
    float structs() { S a[2]; a[0].p = ss[0].p; a[0].w = ss[0].w; a[1].p = ss[1].p; a[1].w = ss[1].w; return a[k].p.x + a[k].w[k]; }
//                            ^ fix "Copy the whole array": a = ss;
    float loopN() { float a[N]; for (int i = 0; i < N; ++i) { a[i] = u[i]; } return a[k]; }
//                              ^ fix "Copy the whole array": a = u;
//                                                            ^ fix "Copy the whole array": a = u;
    float loopM() { float a[M]; for (int i = 0; i < M; i += 1) a[i] = u[i]; return a[k]; }
//                                                             ^ fix "Copy the whole array": a = u;
    float loopLen() { float a[3]; for (int i = 0; i < a.length(); i++) a[i] = u[i]; return a[k]; }
//                                                                     ^ fix "Copy the whole array": a = u;
    float loopLe() { float a[3]; for (uint i = 0u; i <= 2u; i++) a[i] = u[i]; return a[k]; }
//                                                               ^ fix "Copy the whole array": a = u;
    float loopDown() { float a[3]; for (int i = 2; i >= 0; i--) a[i] = u[i]; return a[k]; }
//                                                              ^ fix "Copy the whole array": a = u;
    float loopShort(float a[3]) { for (int i = 0; i < 2; i++) a[i] = u[i]; return a[k]; }
//                                                            ^ no fix "Copy the whole array"
    float loopFrom1(float a[3]) { for (int i = 1; i < 3; i++) a[i] = u[i]; return a[k]; }
//                                                            ^ no fix "Copy the whole array"
    float loopSpec(float a[3]) { for (int i = 0; i < SPEC; i++) a[i] = u[i]; return a[k]; }
//                                                              ^ no fix "Copy the whole array"
    float loopCounter() { float a[3]; int i; for (i = 0; i < 3; i++) a[i] = u[i]; return a[k] + float(i); }
//                                                                   ^ no fix "Copy the whole array"
    float loopMore() { float a[3]; float s = 0.0; for (int i = 0; i < 3; i++) { a[i] = u[i]; s += 1.0; } return a[k] + s; }
//                                                                              ^ no fix "Copy the whole array"
    float loopNest() { float a[2][2]; for (int i = 0; i < 2; i++) for (int j = 0; j < 2; j++) a[i][j] = grid[i][j]; return a[k][k]; }
//                                                                                            ^ fix "Copy the whole array": a = grid
    float transposed() { float a[2][2]; for (int i = 0; i < 2; i++) for (int j = 0; j < 2; j++) a[i][j] = grid[j][i]; return a[k][k]; }
//                                                                                              ^ no fix "Copy the whole array"
    float conditional(float a[3]) { a[0] = u[0]; if (k > 0) a[1] = u[1]; a[2] = u[2]; return a[k]; }
//                                  ^ no fix "Copy the whole array"
    float unsized() { float a[3]; a[0] = open[0]; a[1] = open[1]; a[2] = open[2]; return a[k]; }
//                                ^ no fix "Copy the whole array"
    float fromMem() { float a[3]; a[0] = mem[0]; a[1] = mem[1]; a[2] = mem[2]; return a[k]; }
//                                ^ no fix "Copy the whole array"
    float barrierBetween() { float a[3]; a[0] = mem[0]; memoryBarrier(); a[1] = mem[1]; a[2] = mem[2]; return a[k]; }
//                                       ^ no fix "Copy the whole array"
    float returning(bool c) { g[0] = u[0]; if (c) return 0.0; g[1] = u[1]; g[2] = u[2]; return g[k]; }
//                            ^ no fix "Copy the whole array"
    float ifdefd() { float a[3]; a[0] = u[0]; a[1] = u[1];
//                               ^ no fix "Copy the whole array"
#ifndef X
a[2] = u[2];
#else
a[2] = 0.0;
#endif
return a[k]; }
    float wholeCopy() { float a[3] = u; return a[1] + a[k]; }
//                                             ^ fix "Apply copy propagation": u[1] + a[k]
//                                             ^ hover: Copy of `u
//                                                    ^ fix "Apply copy propagation": a[1] + u[k]
    float hidden() { float a[3]; { a[0] = u[0]; a[1] = u[1]; a[2] = u[2]; } return a[k]; }
//                                 ^ fix "Copy the whole array": a = u;
    float whileLoop() { float a[3]; int i = 0; while (i < 3) { a[i] = u[i]; i++; } return a[k]; }
//                                                             ^ fix "Copy the whole array": a = u;
void main() { color = vec4(peek()); }
