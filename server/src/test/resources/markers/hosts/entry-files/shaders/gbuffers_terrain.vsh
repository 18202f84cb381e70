#version 130
#define VERTEX_SHADER
#define TERRAIN
#include "/program/gbuffers.glsl"
