#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(constant_id = 0) const int STEPS = 4;
struct Light { vec3 dir; float power; };
#define SQUARE(x) ((x) * (x))

void split(float x, out float whole) { whole = floor(x); }

float parts(Light sun) {
    /** Where the light is seen. */
    vec3 seen = vec3(uv.st, 0.0);
    Light lamp = sun;
    lamp.dir = seen * 2.0;
    return seen.x * lamp.power * lamp.dir.y;
//         ^ hover: Value of `vec3(uv.st, 0.0)`
//         ^ hover: `.xy` is `uv`, `.z` is `0.0`
//         ^ hover: Where the light is seen.
//              ^ hover: Copy of `uv.s`
//                       ^ hover: Copy of `sun.power`
//                                        ^ hover: Part of `seen * 2.0`
}

void main() {
    float squared = SQUARE(uv.x);
    float whole;
    split(squared, whole);
//        ^ hover: Value of `SQUARE(uv.x)`
    float first = whole;
//                ^ hover: What `split()` leaves in it
    float second = first;
    color = vec4(second, STEPS, parts(Light(vec3(1.0), 2.0)), 1.0);
//                     ^ inlay: = whole
//                       ^ hover: by default `4`
}
