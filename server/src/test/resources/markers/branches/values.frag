#version 330
out vec4 color;
#ifdef HIGH
#define GAIN 2.0
uniform int count;
#else
#define GAIN 0.5
uniform float count;
#endif
#ifndef BIAS
#define BIAS 0.25
#endif
struct Cell {
#ifdef WHOLE
    int size;
#else
    float size;
#endif
};
float halved() {
    Cell c;
    c.size = 3;
    float h = c.size / 2;
    return h;
//         ^ hover: with `WHOLE`, `1.0`
}
void main() {
    float gain = GAIN;
//               ^ hover: With `HIGH`, `2.0`
    float bias = BIAS;
    float one = 1.0;
    color = vec4(gain, bias, one, count) * halved();
//               ^ hover: `0.5`
//               ^ hover: ; with `HIGH`, `2.0`
//                     ^ hover: depends on the configuration
//                           ^ not hover: with
//                                ^ hover: With `HIGH`, `uniform int count`
}
