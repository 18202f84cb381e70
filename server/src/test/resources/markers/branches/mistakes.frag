#version 330
#define QUALITY 1
#define TAPS 4 // [4 8]
#define SHADOWS
out vec4 result;
#ifdef FOG
uniform float density;
#endif
void main() {
    result = vec4(1.0);
#ifdef FOG
    result *= density;
    result *= densty;
//            ^ finding "(with `FOG`)": inactive-code
#endif
#if QUALITY == 2
    result.rgb = vec2(0.5);
//               ^ finding "(with `QUALITY=2`)": inactive-code
#elif QUALITY == 3
    result *= 0.25;
#endif
#ifndef SHADOWS
    result *= unlit;
//            ^ finding "(without `SHADOWS`)": inactive-code
#endif
#if TAPS == 16
    result *= noSuchSetting;
#endif
}
