#version 330
#extension GL_ARB_gpu_shader5 : enable
// < no finding
#define HAS(name) defined(name)
#define EITHER (defined A || defined B)
#define NESTED !EITHER
#define PLAIN 1
#if HAS(A)
//  ^ warning: defined-from-macro
#elif EITHER
//    ^ warning: defined-from-macro
#endif
#if PLAIN && NESTED
//           ^ warning: defined-from-macro
#endif
#if defined(A) || defined PLAIN || (!defined B && PLAIN)
#endif
precision highp float;
#extension GL_ARB_texture_gather : enable
// < hint: late-extension
void main() {}
#ifdef PLAIN
#extension all : warn
// < hint: late-extension
#endif
