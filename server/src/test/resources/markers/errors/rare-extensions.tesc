#version 460
#extension GL_NV_viewport_array2 : require
#extension GL_NV_explicit_typecast : require
#extension GL_EXT_spirv_intrinsics : require
#define GL_ARB_shader_stencil_export 1
layout(vertices = 3) out;
void main() {
    gl_ViewportMask[0] = (int) -gl_in[0].gl_Position.x * 2;
    gl_ViewportMask[0] = (float) gl_PrimitiveID;
//                       ^ finding "expected `int`, found `float`": type-mismatch
}
