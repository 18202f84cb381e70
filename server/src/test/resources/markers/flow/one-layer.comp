#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(push_constant) uniform P { uint rows; };
void main() {
    if (gl_GlobalInvocationID.z >= rows) return;
    barrier();
    if (gl_GlobalInvocationID.y >= rows) return;
        barrier();
//      ^ finding: divergent-barrier
}
