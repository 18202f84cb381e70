#version 450
layout(binding = 0) uniform usampler2DMSArray counts;
//                          ^ hover: A multisampled 2D array texture of `uint` values, with its sampling state.
layout(binding = 1) uniform samplerCubeShadow shadows;
//                          ^ hover: A cube map depth texture, with its sampling state.
layout(binding = 2, r32i) uniform iimageBuffer cells;
//                                ^ hover: A buffer image of `int` values
layout(location = 0) out vec4 color; // A vec4.
//                       ^ hover: A vector of 4 `float` components.
//                                        ^ no hover

void main() {
    mat2x3 basis = mat2x3(1.0);
//  ^ hover: A matrix of 2 columns, each a `vec3`.
//                 ^ hover: A matrix of 2 columns
    uint f16vec2 = 1u;
//  ^ hover: A 32-bit unsigned integer.
//       ^ not hover: A vector
    color = vec4(basis[0], f16vec2);
}
