#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_subgroup_extended_types_int16 : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_bfloat16 : require
layout(binding = 0) buffer Data { float16_t h; int16_t s; uint64_t wide; bfloat16_t brain; };
void main() {
    s = subgroupElect() ? subgroupAdd(abs(-s)) : s;
    h = subgroupMax(h);
//                  ^ finding "subgroup operations on 16-bit floats": unavailable
    wide = subgroupShuffle(wide, 0u);
//                         ^ finding "subgroup operations on 64-bit integers": unavailable
    brain = bfloat16_t(float(brain) * 2.0);
    brain = brain + brain;
//          ^ finding "`+` cannot be applied to `bfloat16_t` and `bfloat16_t`": type-mismatch
    brain = s;
//          ^ finding "expected `bfloat16_t`, found `int16_t`": type-mismatch
}
