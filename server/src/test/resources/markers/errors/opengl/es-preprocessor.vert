#version 300 es
#define KNOWN 1
#if KNOWN || UNKNOWN
#endif
#if defined(FOG) && FOG > 1
#endif
#if SHADOWS
//  ^ finding "`SHADOWS` is not defined, which GLSL ES does not take as 0": preprocessor
#endif
void main() { gl_Position = vec4(1.0); }
#line somewhere
//    ^ finding "expected an integer": preprocessor
