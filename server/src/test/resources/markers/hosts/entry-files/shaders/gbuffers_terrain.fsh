#version 130
#define FRAGMENT_SHADER
#define TERRAIN
#include "/program/gbuffers.glsl"
