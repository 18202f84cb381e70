#version 330
#define TARGET 1 // rename here
out vec4 o;
void main() { o = vec4(TARGET); }
