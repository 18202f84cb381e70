#version 450
const float reach = 1.0;
float march(float t) {
#if defined(SHADOWS)
    vec2 reach = vec2(t);
//       ^ @local
#endif
    t *= 2.0;
#ifndef SHADOWS
    return t * reach;
//             ^ rename "far": const float far = 1.0; float march(float t) { #if defined(SHADOWS) vec2 reach
#else // SHADOWS
    return t * reach.x;
//             ^ definition = @local
#endif
}
void main() {}
