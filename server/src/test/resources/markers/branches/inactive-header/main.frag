#version 330
out vec4 color;
uniform float density;
#ifdef FOG
#include "fog.glsl"
#endif
void main() {
    color = vec4(1.0);
}
