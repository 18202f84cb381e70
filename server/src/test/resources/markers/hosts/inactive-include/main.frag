#version 450
#ifdef LIT
#include "light.glsl"
#endif
layout(location = 0) out vec4 color;
void main() {
    color = sun + su;
//                ^ finding: unknown-name
}
