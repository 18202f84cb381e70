#version 330
#include "dim.glsl"
float other(float target) { return target; } // stays
float glow(float target) { return DIMMER; }
void main() {}
