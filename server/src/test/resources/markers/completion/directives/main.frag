#version 310 es
//  ^ completion = version
//           ^ completion = es
#extension GL_OES_sample_variables : enable
//                   ^ completion: GL_OES_sample_variables
//            ^ not completion: GL_ARB_gpu_shader5
//                                   ^ completion = require, enable, warn, disable
#include "lib/noise.glsl"
//        ^ completion = lib/
//            ^ completion = noise.glsl
#ifdef OCTAVES
//       ^ completion: OCTAVES
#endif
void main() {}
