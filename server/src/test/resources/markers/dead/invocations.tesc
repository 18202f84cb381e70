#version 450
layout(vertices = 3) out;
layout(location = 0) out float height[];
layout(location = 1) patch out float peak;

void main() {
    peak = 0.0;
    height[gl_InvocationID] = 1.0;
    gl_TessLevelInner[0] = 1.0;
    barrier();
    peak = 1.0;
    gl_TessLevelInner[0] = 2.0;
    height[gl_InvocationID] = 2.0;
}
