#version 330
struct Light { vec3 target; }; // rename here
struct Camera { vec3 target; }; // stays if compiled
uniform Light lights[2];
uniform Camera camera;
void main() {}
