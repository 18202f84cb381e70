#version 450
layout(local_size_x = 64) in;
layout(push_constant) uniform P { uint rows; };
void main() {
    if (gl_GlobalInvocationID.y >= rows) return;
    barrier();
    uint id = gl_LocalInvocationID.x;
        if (id > 3u) barrier();
//          ^ fix "Apply copy propagation": if (gl_LocalInvocationID.x > 3u)
//                   ^ finding: divergent-barrier
}
