#version 330
// #define NOISE
out vec4 color;
void main() {
    color = vec4(0.5);
#ifdef MOUSE
    color.xy += iMouse.xy;
#endif
#ifdef NOISE
    color += texture(iChannel0, color.xy);
//                   ^ finding "(with `NOISE`)": inactive-code
#endif
#ifdef OVERRIDE_GAMMA
    color.x = pow(color.x, outputGamma);
    color.y = true;
//            ^ finding "(with `OVERRIDE_GAMMA`)": inactive-code
#endif
}
