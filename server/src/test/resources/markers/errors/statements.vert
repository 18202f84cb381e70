#version 330
uniform int n;
float nothing() { gl_Position = vec4(0); }
//    ^ finding "has no `return`": invalid-return
float bare() { return; }
//             ^ finding "must return `float`": invalid-return
int narrowed() { return 1.0; }
//                      ^ finding "expected `int`, found `float`": type-mismatch
gl_Position = vec4(1);
// < finding "inside a function": misplaced-statement
void main() {
    break;
//  ^ finding "inside a loop or a `switch`": misplaced-statement
    discard;
//  ^ finding "vertex shaders do not have `discard`": unavailable
    case 1:
//  ^ finding "directly inside a `switch`": misplaced-statement
    switch (n) {
        gl_PointSize = 1.0;
//      ^ finding "start with a label": invalid-switch
        case 1 + 1:
        case 2:
//      ^ finding "already has this label": invalid-switch
        case n:
//           ^ finding "a label": not-constant
            continue;
//          ^ finding "inside a loop": misplaced-statement
        default:
//      ^ finding "needs a statement": invalid-switch
    }
    return 1;
//         ^ finding "is `void`": invalid-return
}
