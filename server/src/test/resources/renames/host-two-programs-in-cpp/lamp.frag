#version 330
struct Light { vec3 target; }; // stays
uniform Light lights[2];
void main() {}
