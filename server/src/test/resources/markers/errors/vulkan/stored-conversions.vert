#version 450
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Data { float16_t h; uint16_t index; float values[4]; };
layout(location = 0) in f16vec2 uv;
//                              ^ finding "variables outside blocks that hold 16-bit floats": unavailable
void main() {
    values[uint(index)] = float(h);
    values[0] = h;
//              ^ finding "expected `float`, found `float16_t`": type-mismatch
    values[index] = 1.0;
//         ^ finding "indices and selectors that are 16-bit integers": unavailable
}
