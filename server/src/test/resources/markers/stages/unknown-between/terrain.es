#version 410
layout(triangles) in;
in vec3 position[];
out vec3 normal;
void main() { normal = position[0]; }
