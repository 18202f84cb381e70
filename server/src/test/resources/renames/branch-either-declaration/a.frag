#version 330
#ifdef HALF
const float target = 0.5; // rename here
#else
const float target = 1.0;
#endif
out vec4 o;
void main() {
#ifdef TINT
    o = vec4(target);
#endif
}
