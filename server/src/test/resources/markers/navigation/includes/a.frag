#version 450
uniform float time;
//            ^ @time-a
//            ^ references = @time-a, @time-b, @time-in-header
//            ^ rename "seconds": uniform float seconds; #include "common.glsl" layout(location = 0) out float a;
//            ^ rename "seconds": uniform float seconds; #include "common.glsl" const float fadeOut
//            ^ rename "seconds": return x * seconds;
#include "common.glsl"
//        ^ link: common.glsl
//        ^ definition = common.glsl:1:1
layout(location = 0) out float a;
void main() { a = fade(1.0); }
//                ^ @in-a
//                ^ definition = @fade
//                ^ rename "fadeOut": refused: `fadeOut` is already declared at b.frag
