#version 450
#include "begin.glsl"
    float shade = halve(depth);
//                ^ definition = @halve
//                      ^ definition = @depth
//        ^ @shade
    if (shade > 0.5) {
#include "end.glsl"
float after() { return halve(missing); }
//                           ^ finding: unknown-name
//                     ^ definition = @halve
