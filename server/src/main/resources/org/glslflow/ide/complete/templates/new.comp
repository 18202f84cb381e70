#version 450

layout(local_size_x = 64) in;

layout(std430, binding = 0) buffer Data {
    float values[];
};

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= uint(values.length())) {
        return;
    }
    values[index] *= 2.0;$0
}
