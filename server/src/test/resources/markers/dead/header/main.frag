#version 450
layout(location = 0) out float color;
float peek() { return 1.0; }
#include "shared.glsl"
void main() { color = shade(1.0, 2.0); }
