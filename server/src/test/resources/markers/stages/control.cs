#version 410 core
layout(vertices = 3) out;
void main() {
    gl_TessLevelOuter[0] = float(gl_LocalInvocationIndex);
//                               ^ finding: unavailable
}
