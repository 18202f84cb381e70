#version 330
#define LIT 1
out vec4 result;
void main() {
#if LIT
    vec3 light = gl_FragCoord.xyz;
#endif
    result = vec4(light, 1.0);
#ifdef DEBUG
    result = light;
//           ^ finding "(with `DEBUG`)": inactive-code
#endif
}
