#version 330
in vec4 normal;
//      ^ finding "BasicVertex.glsl": stage-mismatch
out vec4 color;
void main() { color = normal; }
