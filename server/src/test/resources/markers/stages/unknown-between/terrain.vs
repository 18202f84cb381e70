#version 410
out vec3 position;
void main() { position = vec3(0.0); }
