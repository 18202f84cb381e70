#version 330
#include "lib.glsl"
out vec2 o;
void main() { o = target(vec2(1.0)); } // stays if compiled
