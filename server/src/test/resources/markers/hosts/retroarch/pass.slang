#version 450
#include "vertex.inc"
#pragma stage fragment
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = uv;
//          ^ finding: type-mismatch
}
