#version 330
#define SAMPLES 4
out vec4 color;
#ifndef FLAT
uniform float depth;
#endif
#ifdef OLD
  #defien SCALE 1
// ^ finding "(with `OLD`)": inactive-code
#endif
void darken() {
#ifdef DARK
    if (color.r > 0.5) {
//  ^ finding "leaves a `{` open": inactive-code
        color *= 0.5;
#endif
}
void brighten() {
#ifdef BRIGHT
    if (color.r < 0.5) {
#endif
        color *= 2.0;
#ifdef BRIGHT
    }
#endif
}
void main() {
    color = vec4(1.0);
    darken();
    brighten();
#ifdef FLAT
    color *= depth;
//           ^ finding "(with `FLAT`)": inactive-code
#endif
#ifdef BLUR
    color /= float(SAMPELS);
//                 ^ finding "(with `BLUR`)": inactive-code
#endif
}
