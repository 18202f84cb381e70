#version 400
subroutine void Op();
subroutine uniform Op op;
float g; out vec4 color; uniform float u;
subroutine(Op) void one() { color = vec4(g); g = 2.0; }
    void main() { g = 1.0; op(); color.x += g; }
//                                          ^ no fix "Apply constant propagation"
