#version 450
#extension GL_GOOGLE_include_directive : require
#include "unguarded.glsl"
#include "unguarded.glsl"
void main() { twice(); }
