#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(std430, binding = 0) buffer Data { float values[]; };
shared float tile[64], first;

void load(uint i) { tile[i] = values[i]; }
float fetch(uint i) { return tile[i]; }

float throughHelpers() {
    uint id = gl_LocalInvocationIndex;
    load(id);
    float own = fetch(id);
    return own + fetch(63u - id);
//               ^ warning "as it is called here": missing-barrier
}

float throughHelpersInStep() {
    uint id = gl_LocalInvocationIndex;
    load(id);
    barrier();
    return fetch(63u - id);
}

float flattened() {
    uint id = gl_LocalInvocationID.y * 8u + gl_LocalInvocationID.x;
    tile[id] = values[id];
    float own = tile[id] + tile[gl_LocalInvocationIndex] + tile[gl_LocalInvocationID.x + 8u * gl_LocalInvocationID.y];
    return own + tile[(id + 1u) & 63u];
//               ^ warning: missing-barrier
}

float published() {
    if (gl_LocalInvocationIndex == 0u) first = values[0];
    return first;
//         ^ warning: missing-barrier
}

float publishedInStep() {
    if (gl_LocalInvocationIndex == 0u) first = values[0];
    float own = 0.0;
    if (gl_LocalInvocationIndex == 0u) own = first;
    own += gl_LocalInvocationIndex == 0u ? first : 0.0;
    barrier();
    return own + first;
}

void main() {
    values[gl_GlobalInvocationID.x] = throughHelpers() + throughHelpersInStep() + flattened() + published() + publishedInStep();
}
