#version 330
uniform float target; // rename here
layout(location = 0) out vec4 o;
struct Aim { float target; }; // stays
#define TWICE(target) (target * 2.0) // stays
#ifdef MORE
float more(Aim aim) {
    for (int target = 0; target < 2; target++) { o.x += float(target); } // stays
    float sum = target;
    {
        float first = 1.0, target = // stays
            target * 2.0;
        sum += target + aim.target; // stays
    }
    return sum * target;
}
#endif
void main() {}
