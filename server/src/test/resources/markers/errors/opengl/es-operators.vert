#version 300 es
#define JOIN(a, b) a##b
//                  ^ finding "GLSL 300 es has no `##` operator": preprocessor
#define QUOTE(a) #a
//               ^ finding "GLSL 300 es has no `#` operator": preprocessor
void main() { gl_Position = vec4(1.0); }
