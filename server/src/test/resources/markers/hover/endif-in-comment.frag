#version 330
out vec4 color;
void main() {
    color = vec4(1.0);
#ifdef FOG
    /* This was under a group of its own, up to its
#endif
    */
    float density = gl_FragCoord.z;
    color *= density;
//           ^ hover: float density
#endif
}
