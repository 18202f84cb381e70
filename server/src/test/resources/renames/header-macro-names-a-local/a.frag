#version 330
#include "dim.glsl"
out vec4 o;
void main() { float target = 1.0; o = vec4(DIMMED); } // rename here
