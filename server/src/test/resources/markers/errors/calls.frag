#version 430
struct Pair { float a; int b; };
layout(r32f) readonly uniform image2D source;
layout(std430) buffer Data { writeonly float sink; uint count; };
uniform sampler2D image;
void set(out float x) { x = 1.0; }
void pick(float a, int b) {}
void pick(int a, float b) {}
void take(image2D any) {}
void main() {
    vec3 v = vec3(1, 2);
//           ^ finding "needs 3 components, and gets 2": invalid-constructor
    v = vec3(v, 1);
//              ^ finding "already complete": invalid-constructor
    v = vec3(image);
//           ^ finding "cannot be made from `sampler2D`": invalid-constructor
    mat3 m = mat3(mat2(1), v);
//                ^ finding "the only argument": invalid-constructor
    Pair p = Pair(1);
//           ^ finding "needs 2 values": invalid-constructor
    Pair q = {1, 2.5};
//               ^ finding "expected `int`, found `float`": type-mismatch
    float f = {1.0};
//            ^ finding "braces": invalid-initializer
    void(1);
//  ^ finding "has no constructor": invalid-constructor
    set(f, f);
//  ^ finding "expected 1 argument, found 2": no-matching-overload
    set(v);
//      ^ finding "expected `float`, found `vec3`": no-matching-overload
    set(1.0);
//      ^ finding "only a variable": not-assignable
    pick(1, 1);
//  ^ finding "fits both": ambiguous-call
    texture(image, v);
//  ^ finding "the nearest are `vec4 texture(sampler2D": no-matching-overload
    textureOffset(image, v.xy, ivec2(f));
//                             ^ finding "a constant expression": invalid-argument
    uint local = atomicAdd(count, 1u);
    atomicAdd(local, 1u);
//            ^ finding "`buffer` or `shared`": invalid-argument
    interpolateAtCentroid(f);
//                        ^ finding "an input": invalid-argument
    imageStore(source, ivec2(0), vec4(0));
//             ^ finding "not `readonly`": invalid-argument
    take(source);
//       ^ finding "the argument is `readonly`": invalid-argument
    f = sink;
//      ^ finding "`writeonly`": not-readable
}
