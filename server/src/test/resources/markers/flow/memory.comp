#version 450
#extension GL_KHR_shader_subgroup_arithmetic : enable
#extension GL_EXT_buffer_reference : enable
layout(local_size_x = 64) in;
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node { float v; Node next; };
layout(push_constant) uniform P { uint n; Node head; };
layout(std430, binding = 0) buffer B { uint total; float data[]; };
layout(std430, binding = 1) readonly buffer R { float fixed1; };
shared float tile[64];
shared uint done;
    void sync() { barrier(); }
//                ^ finding: divergent-barrier
    float fromShared() { float t = tile[0]; return t; }
//                                                 ^ no fix "Apply copy propagation"
    float toShared(float a) { tile[1] = a; barrier(); return tile[1]; }
//                                                           ^ no fix "Apply copy propagation"
//                                                           ^ not hover: copy of
    float constShared() { done = 1u; return float(done); }
//                                                ^ no fix "Apply constant propagation"
void twice() { tile[2] = 1.0; barrier(); tile[2] = 2.0; }
    float ro() { float t = fixed1; return t; }
//                                        ^ no fix "Apply copy propagation"
void ref() { Node p = head; p.v = 1.0; }
void ref2() { Node p = head.next; p.v = 1.0; p = p.next; p.v = 2.0; }
    float ref3() { float t = head.v; head.next.v = 2.0; return t; }
//                                                             ^ no fix "Apply copy propagation"
    float ref4() { Node p = head; return p.v; }
//                                       ^ fix "Apply copy propagation": head.v
    float ref5() { Node p = head.next; head.next = head; return p.v; }
//                                                              ^ no fix "Apply copy propagation"
    uint atom(uint a) { uint t = a; return atomicAdd(total, t); }
//                                                          ^ fix "Apply copy propagation": atomicAdd(total, a)
    float local(float a) { float t = a; barrier(); return t * 2.0; }
//                                                        ^ fix "Apply copy propagation": a * 2.0
    void sub(float a) { float s = subgroupAdd(a); }
//                            ^ finding: unused-variable
void main() {
    uint id = gl_LocalInvocationID.x;
    barrier();
    if (gl_WorkGroupID.x > 0u) barrier();
    if (n > 0u) barrier();
        if (id > 0u) barrier();
//          ^ fix "Apply copy propagation": if (gl_LocalInvocationID.x > 0u)
//                   ^ finding: divergent-barrier
    if (id == 0u) sync();
    for (uint s = 32u; s > 0u; s >>= 1) { if (id < s) tile[id] += tile[id + s]; barrier(); }
        for (uint s = id; s < n; s += 64u) { barrier(); }
//                                           ^ finding: divergent-barrier
    if (done == 0u) barrier();
    if (id > 3u) memoryBarrierShared();
    if (gl_LocalInvocationID.y == 0u) barrier();
        if (atomicAdd(total, 1u) > 4u) barrier();
//                                     ^ finding: divergent-barrier
    if (gl_GlobalInvocationID.x >= n) return;
        barrier();
//      ^ finding: divergent-barrier
}
