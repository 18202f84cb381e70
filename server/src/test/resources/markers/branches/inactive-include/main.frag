#version 330
#ifdef A
#include "fog.glsl"
#endif
out vec4 color;
void main() {
    float depth = gl_FragCoord.z;
//        ^ no finding
    color = vec4(1.0);
#ifdef A
    APPLY_FOG(color);
#endif
}
