#version 330
out vec4 result;
float curve(float x) {
#if MODE == 1
    return x;
#elif MODE == 2
    return x * x;
#endif
}
float forgotten(float x) {
//    ^ finding: invalid-return
    result.x = x; // no return
}
void main() { result = vec4(curve(gl_FragCoord.x) + forgotten(1.0)); }
