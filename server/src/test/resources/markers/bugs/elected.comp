#version 450
#extension GL_KHR_shader_subgroup_basic : require
layout(local_size_x = 64) in;
void main() { if (subgroupElect()) barrier(); }
//                                 ^ warning: divergent-barrier
