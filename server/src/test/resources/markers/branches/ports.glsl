#define TILED 0
#define EXPORTED 0
#define SHADERTOY
#define POINTS 16
// #define GLOW
#if EXPORTED
uniform float count;
#endif
#if POINTS > 64
too many points!
#endif
#ifdef SHADER_TARGET_SURFACE_ANALYSIS
sampler2D noise;
#endif
// #define PHONE_EDITOR
#ifdef PHONE_EDITOR
#define iResolution resolution
#endif
// #define OLD
#ifdef OLD
bool isnan(float x) { return x != x; }
#endif
#define SITE
#ifndef SITE
float plot() { return templateTime; }
#endif
float count = 2.0;
#ifdef SITE
void mainImage(out vec4 color, in vec2 pixel) {
    float brightness = count;
#if TILED
    pixel += iOffset;
#endif
#if EXPORTED
    pixel /= 4;
#endif
#ifndef SHADERTOY
    pixel /= 2;
#endif
#ifdef MY_PLAYER
    brightness *= loudness;
    brightness *= brigthness;
//                ^ finding "(with `MY_PLAYER`)": inactive-code
#endif
#if POINTS < 2
    brightness = true; // a deliberate compiler error
#endif
// #define FRAGMENTARIUM
#ifdef FRAGMENTARIUM
    brightness = ray.length;
#endif
#ifdef CONSOLE
    brightness += half(1.0);
#endif
#ifdef GLOW
    brightness += halo;
//                ^ finding "(with `GLOW`)": inactive-code
#endif
    color = vec4(pixel / iResolution.xy, brightness, 1.0);
}
#endif
