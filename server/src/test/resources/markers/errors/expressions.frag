#version 330
uniform vec3 v;
uniform mat2x3 m;
uniform float list[3];
uniform sampler2D image;
in float given;
const float LIMIT = 2;
float open[];
void main() {
    vec2 fine = v * m + (m * vec2(1)).xy;
    int i = 1.5;
//          ^ finding "expected `int`, found `float`": type-mismatch
    fine = m * v;
//         ^ finding "`*` cannot be applied to `mat2x3` and `vec3`": type-mismatch
    i += 0.5;
//  ^ finding "`+=` cannot be applied": type-mismatch
    i = !i;
//      ^ finding "`!` cannot be applied to `int`": type-mismatch
    fine = i > 0 ? fine : v;
//         ^ finding "different types": type-mismatch
    if (i) {}
//      ^ finding "expected `bool`": type-mismatch
    i = i[0];
//      ^ finding "cannot be indexed": type-mismatch
    fine.x = v[0.5];
//             ^ finding "an index must be an integer": type-mismatch
    fine.x = list[1 + 2];
//                ^ finding "index 3 is outside `float[3]`": index-out-of-bounds
    fine.x = open[i];
//                ^ finding "not constant": unsized-array
    i = list.size();
//           ^ finding "no method `size`": unknown-field
    fine = fine.xz;
//              ^ finding "no component `z`": invalid-swizzle
    fine = v.xg;
//           ^ finding "mixes letters": invalid-swizzle
    v.xxxxx;
//    ^ finding "at most four": invalid-swizzle
    i = 09;
//      ^ finding "not a valid number": invalid-literal
    i = 0x1FFFFFFFF;
//      ^ finding "does not fit in 32 bits": invalid-literal
    given = 1.0;
//  ^ finding "it is an input": not-assignable
    v.x++;
//  ^ finding "it is a uniform": not-assignable
    LIMIT = 1.0;
//  ^ finding "`const`": not-assignable
    fine.xx = fine;
//  ^ finding "repeats a component": not-assignable
    i + 1 = 2;
//  ^ finding "only a variable": not-assignable
    image == image;
//  ^ finding "`==` cannot be applied": type-mismatch
}
