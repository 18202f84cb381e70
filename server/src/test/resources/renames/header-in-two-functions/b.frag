#version 330
out vec4 o;
float other(float target) { return target; } // stays
void main() {
    float target = 1.0;
#ifdef WET
#include "wet.glsl"
#endif
    o = vec4(target);
}
