#version 410
in vec3 normal;
//      ^ hover: vec3 normal
out vec4 color;
void main() { color = vec4(normal, 1.0); }
