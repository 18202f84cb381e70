#version 450
// A three-tap blur. The light bulb on the last `taps` line copies the whole array.

layout(local_size_x = 64) in;

layout(std140, binding = 0) uniform Kernel { float weights[3]; };
layout(std430, binding = 1) readonly buffer Source { float source[]; };
layout(std430, binding = 2) writeonly buffer Result { float result[]; };

void main() {
    float taps[3];
    taps[0] = weights[0];
    taps[1] = weights[1];
    taps[2] = weights[2];

    uint first = gl_GlobalInvocationID.x;
    float sum = 0.0;
    for (uint i = 0u; i < 3u; i++) {
        sum += taps[i] * source[first + i];
    }
    result[first] = sum;
}
