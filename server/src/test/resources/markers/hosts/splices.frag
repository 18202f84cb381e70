#version 330
in float depth;
out vec4 color;
void tagged() {
    float forTheHost = depth * 2.0;
//        ^ no finding
    //VTK::Color::Impl
}
void included() {
    float forTheFile = depth * 2.0;
//        ^ no finding
    #pragma include "elsewhere.glsl"
//                  ^ finding: unresolved-include
}
void main() {
    float forNobody = depth * 2.0;
//        ^ finding: unused-variable
    // An ordinary comment, and an ordinary pragma.
    #pragma unroll
    tagged();
    included();
    color = vec4(depth);
}
