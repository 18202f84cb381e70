#version 330
uniform vec3 fogColor;
out vec4 result;
#ifdef FOG
#define SHADE(c) mix(c, fogColr, 0.5)
//                      ^ finding "`fogColr` is not declared": inactive-code
#else
#define SHADE(c) c
#endif
#ifdef WARM
#define TINT warmClr
//           ^ finding "(with `WARM`)": inactive-code
#elif defined(FLAT)
#define TINT fogColor.xy
//      ^ finding "where `TINT` is used": inactive-code
#else
#define TINT fogColor
#endif
#ifdef LOUD
#define NOTE(a, b) result.a += a * b
//      ^ finding "(with `LOUD`)": inactive-code
#else
#define NOTE(a)
#endif
#ifdef HALF
#define SCALE 0.5;
//      ^ finding "(with `HALF`)": inactive-code
#else
#define SCALE 1.0
#endif
// Another option declares what this one needs.
#ifdef SHADOWS
uniform float softness;
#endif
#ifdef SOFT_SHADOWS
#define BLUR softness
#define UNUSED nothing
#else
#define BLUR 0.0
#endif
// A host that sets one macro may set another.
#ifdef SCALED
#define SIZE(x) (x * HOST_SCALE)
#else
#define SIZE(x) x
#endif
float scale() { return max(SCALE, 0.0); }
void note() { NOTE(1.0); }
void main() {
    vec3 color = SHADE(vec3(1.0));
    color += TINT;
    result = vec4(color, scale());
    result *= BLUR;
    result *= SIZE(2.0);
}
