#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { uint count; float values[]; };
shared float tile[64];
shared bool done;

void synchronize() { barrier(); }
//                   ^ finding: divergent-barrier

void main() {
    uint id = gl_LocalInvocationIndex;
    if (gl_WorkGroupID.x >= count) return;
    for (uint stride = 32u; stride > 0u; stride >>= 1) {
        if (id < stride) tile[id] += tile[id + stride];
        barrier();
        if (done) break;
    }
    for (uint i = id; i < count; i += 64u) barrier();
//                                         ^ finding "`i < count`": divergent-barrier
    barrier();
    if (id > 7u) return;
    synchronize();
    values[id] = tile[id];
}
