#  version 300 es
// ^ finding "does not compile GLSL 300 es": unavailable
void main() { gl_Position = vec4(1.0); }
