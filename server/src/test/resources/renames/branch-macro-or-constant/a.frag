#version 330
#ifdef FIXED
#define target 0.5
#else
uniform float target; // rename here
#endif
out vec4 o;
void main() { o = vec4(target); }
