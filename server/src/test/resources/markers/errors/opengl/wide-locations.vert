#version 450
#extension GL_NV_shader_thread_group : require
layout(location = 0) out dvec4 wide;
layout(location = 1) out vec4 second;
//                            ^ finding "location 1 is already used by `wide`": invalid-layout
void main() {}
