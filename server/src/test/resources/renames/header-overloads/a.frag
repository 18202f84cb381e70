#version 330
#include "lib.glsl"
out float o;
void main() { o = target(1.0); } // rename here
