#version 130
#define FRAGMENT_SHADER
#define WATER
uniform float depth;
#include "/program/gbuffers.glsl"
