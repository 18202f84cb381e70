#version 450
uniform float time;
//            ^ @time-b
#include "common.glsl"
const float fadeOut = 2.0;
layout(location = 0) out float b;
void main() { b = fade(fadeOut); }
//                ^ @in-b
