#include "ramp.glsl"
float fire(float t) { return ramp(t) * 2.0; }
