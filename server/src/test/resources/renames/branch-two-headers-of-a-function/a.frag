#version 330
const float target = 1.0; // stays if compiled
#ifdef WIDE
float shade(vec2 target) {
#else
float shade(float target) { // rename here
#endif
    return length(target);
}
