#version 450
#define TOUCH(x) (x)
#include "shared.glsl"
layout(location = 0) out vec4 color;
void main() { color = vec4(gain(1.0)); }
