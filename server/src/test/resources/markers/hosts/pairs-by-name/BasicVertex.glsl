#version 330
out vec3 normal;
void main() { normal = vec3(1.0); gl_Position = vec4(1.0); }
