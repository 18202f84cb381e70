#version 300 es
// < finding "the target does not compile GLSL 300 es": unavailable
void main() {}
