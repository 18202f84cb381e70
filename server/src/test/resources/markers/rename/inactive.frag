#version 450
layout(location = 0) out vec4 color;
struct Fog { float density; };
struct Smoke { float density; };
#ifdef FOG
const float depth = 1.0;
//          ^ @on
#else
const float depth = 2.0;
//          ^ @off
//          ^ rename "far": #ifdef FOG const float far = 1.0; #else const float far = 2.0;
//          ^ rename "far": #define UNUSED (far * 2.0)
//          ^ rename "far": float other(float depth) { return depth; }
#endif
#define UNUSED (depth * 2.0)
#ifndef STEPS
#define STEPS 4
//      ^ rename "COUNT": confirm: The host program may refer to `STEPS` by name
//      ^ rename "COUNT": #ifndef COUNT #define COUNT 4
//      ^ rename "COUNT": #if COUNT > 8
#endif
#if STEPS > 8
float other(float depth) { return depth; }
#endif

void main() {
    Fog fog = Fog(depth);
//                ^ definition = @off
    Smoke smoke = Smoke(0.5);
    float level = fog.density + smoke.density;
//                    ^ rename "amount": level += fog.amount * smoke.density * extra
//        ^ rename "total": total += fog.density
//        ^ rename "extra": refused
//        ^ rename "FOG": refused: `FOG` is tested by a condition
//        ^ highlights: @later write
#ifdef FOG
    float extra = 0.5;
//        ^ @extra
//        ^ rename "more": smoke.density * more;
#endif
    color = vec4(level);
#if defined(FOG) && STEPS > 2
    level += fog.density * smoke.density * extra;
//  ^ @later
//                                         ^ definition = @extra
#endif
}
