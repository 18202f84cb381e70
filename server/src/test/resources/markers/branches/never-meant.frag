#version 330
out vec4 result;
#if defined(RED) && defined(BLUE)
#error one colour at a time
#endif
#ifdef SHADOWS
uniform float softness;
#endif
#ifdef GL_ES
float forPhones() { return 0.5; }
#endif
#define SIMPLE
#ifdef SIMPLE
#define STEPS 8
#endif
#ifdef FANCY
#define STEPS 64
#endif
void main() {
    result = vec4(1.0);
#ifdef LOW
    float scale = 1.0;
    result *= scale;
#endif
#ifdef HIGH
    float scale = 2.0;
    result *= scale;
#endif
#ifdef SOFT_SHADOWS
    result *= softness;
#endif
#if defined(RED) && defined(BLUE)
    result = purple;
#endif
#ifdef TINT
    result.rgb = TINT;
#endif
#ifdef LIGHTS
    result *= float(LIGHT_COUNT);
#endif
#ifdef GL_ES
    result = mobileOnly;
#endif
#ifdef PHONE
    result *= forPhones();
#endif
#ifdef AS_VERTEX_STAGE_TOO
    result = gl_Position;
#endif
#ifdef CONSOLE
    float4 other = result;
#endif
#if 0
    this is not code
#endif
}
