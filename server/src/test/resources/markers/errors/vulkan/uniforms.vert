#version 450
#extension GL_EXT_buffer_reference : require
struct Material { sampler2D albedo; float roughness; };
layout(binding = 0) uniform Material material;
//                                   ^ finding "uniforms outside blocks, unless they are opaque": unavailable
layout(binding = 1, std430) uniform Tight { float values[4]; };
//                  ^ finding "`std430` on a uniform block needs `push_constant` or `GL_EXT_scalar_block_layout`": invalid-layout
layout(push_constant, std430) uniform Push { uvec2 address; };
layout(buffer_reference) buffer Node { int value; };
void main() { Node(address).value = 1; }
//            ^ finding "converting between a buffer reference and `uvec2`": unavailable
