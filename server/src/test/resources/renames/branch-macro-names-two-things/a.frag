#version 330
float target = 0.5;
#define AIM target
out vec4 o;
void main() {
#ifdef EARLY
    o.y = AIM;
#endif
    float target = 1.0; // rename here
    o.x = AIM;
}
