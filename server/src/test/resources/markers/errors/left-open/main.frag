#version 450
#include "unfinished.glsl"
//       ^ finding "expected `}`": syntax
layout(location = 0) out vec4 color;
void main() {
    color = vec4(unfinished());
}
