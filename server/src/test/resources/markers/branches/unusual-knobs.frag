#version 330
uniform float depth;
out vec4 color;

#ifndef SECOND_PASS
#define SECOND_PASS
vec4 normal;
#else
out vec4 normal;
#endif

#ifdef __MOTION__
out vec4 motion;
#else
vec4 motion;
#endif

#define FORWARD
#define DEFERRED !defined(FORWARD)
#if DEFERRED
//  ^ finding: defined-from-macro
out vec4 albedo;
#else
vec4 albedo;
#endif

#ifdef __cplusplus
out vec4 spare;
#else
vec4 spare;
#endif

void main() {
    color = vec4(1.0);
    normal = vec4(depth);
    motion = vec4(depth);
    albedo = vec4(depth);
    spare = vec4(depth);
//  ^ finding: dead-assignment
}
