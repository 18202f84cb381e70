#version 330 compatibility
#ifndef MODERN
float round(float x) { return floor(x + 0.5); }
//    ^ rename "nearest": refused: `round` may mean the built-in
#define trunc(x) float(int(x))
//      ^ rename "whole": refused: `trunc` may mean the built-in
#endif
float step(float x) { return x < 0.0 ? 0.0 : 1.0; }
//    ^ rename "heaviside": + heaviside(light.color.x)
struct Light { vec4 color; };
//                  ^ rename "tint": vec4 mixed = light.tint + gl_Fog.color;
#define UNUSED(light) light.color
out vec4 result;
void main() {
    Light light = Light(vec4(1.0));
    vec4 mixed = light.color + gl_Fog.color;
    result = mixed * round(gl_FragCoord.x) * trunc(gl_FragCoord.y) + step(light.color.x);
}
