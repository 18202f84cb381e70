#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { uint count; float values[]; };
shared float tile[64], twice[128], scratch[256];
shared uint totals[64], taken;

float neighbour(float x) {
    uint id = gl_LocalInvocationIndex;
    tile[id] = x;
    return tile[id] + tile[(id + 1u) % 64u];
//                    ^ warning "another invocation": missing-barrier
}

float neighbourAfterBarrier(float x) {
    uint id = gl_LocalInvocationIndex;
    tile[id] = x;
    barrier();
    return tile[(id + 1u) % 64u];
}

void reduce() {
    uint id = gl_LocalInvocationID.x;
    for (uint stride = 32u; stride > 0u; stride >>= 1) {
        if (id < stride) tile[id] += tile[id + stride];
//                                   ^ warning: missing-barrier
    }
}

void wait() { barrier(); }

void reduceInStep() {
    uint id = gl_LocalInvocationID.x;
    for (uint stride = 32u; stride > 0u; stride >>= 1) {
        if (id < stride) tile[id] += tile[id + stride];
        wait();
    }
}

float first(float x) {
    int id = int(gl_LocalInvocationID.x);
    tile[id] = x;
    groupMemoryBarrier();
    return tile[0];
//         ^ warning: missing-barrier
}

float own(float x) {
    uint id = gl_LocalInvocationID.x;
    tile[id] = x;
    twice[id] = x;
    for (uint k = 0u; k < 4u; k++) scratch[id * 4u + k] = x;
    float sum = twice[id + 64u] + scratch[id * 4u + 1u] + tile[gl_LocalInvocationIndex];
    if (id == 0u) sum += tile[0];
    return sum;
}

void agree() {
    totals[gl_LocalInvocationIndex] = count;
    barrier();
    if (totals[gl_LocalInvocationIndex] > 0u) barrier();
    if (atomicAdd(taken, 0u) > 0u) barrier();
    if (atomicAdd(taken, 1u) > 0u) barrier();
//                                 ^ warning: divergent-barrier
}

void main() {
    reduce();
    reduceInStep();
    agree();
    values[0] = neighbour(1.0) + neighbourAfterBarrier(1.0) + first(1.0) + own(1.0);
}
