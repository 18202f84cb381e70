#version 330
uniform int n;
const int NONE;
//        ^ finding "needs an initializer": invalid-initializer
const int LATE = n;
//               ^ finding "a global `const`": not-constant
float sized[n];
//          ^ finding "the size of an array": not-constant
float empty[1 - 1];
//          ^ finding "must be positive": invalid-array
in float given = 1.0;
//               ^ finding "cannot have an initializer": invalid-initializer
void nothing;
//   ^ finding "of type `void`": invalid-type
sampler2D loose;
//        ^ finding "not `uniform`": invalid-type
in bool flag;
//      ^ finding "an input cannot": invalid-type
in int id;
//     ^ finding "`flat`": missing-qualifier
out mat2 basis;
//       ^ finding "a fragment shader's output": invalid-type
flat out vec4 color;
// < finding "a fragment shader's output": invalid-qualifier
flat smooth in vec2 uv;
//   ^ finding "conflicts with the earlier `flat`": invalid-qualifier
in flat vec2 st;
// ^ finding "qualifiers in any order": unavailable
uniform highp bool precise_flag;
//      ^ finding "cannot have a precision": invalid-precision
struct Outer { struct Inner { int a; } inner; };
//             ^ finding "cannot be defined": invalid-type
void unsized(float list[]) {}
//                 ^ finding "needs a size": unsized-array
in vec3 gl_FragCoord;
//      ^ finding "with the type `vec4`": invalid-redeclaration
void main() {
    uniform float local;
//  ^ finding "a local variable": invalid-qualifier
}
