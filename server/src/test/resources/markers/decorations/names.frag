#version 450
layout(location = 0) in vec2 uv;
//                           ^ token = variable declaration input
layout(location = 0) out vec4 color;
uniform float time;
const float PI = 3.14;
#define HALF(x) ((x) * 0.5)
//      ^ token = macro declaration
struct Ray { vec2 origin; float reach; };

float step2(float amount, float limit, out float rest) {
//                ^ token = parameter declaration mutated
//                              ^ token = parameter declaration
    amount = min(amount, limit);
//           ^ token = function defaultLibrary
//               ^ no inlay
    return modf(amount, rest);
//                      ^ inlay = out
}

void main() {
    float spare, limit = HALF(time);
//                       ^ token = macro
//                            ^ token = variable uniform
    color.x = step2(PI, limit, spare) + spare;
//  ^ token = variable modification output
//                  ^ token = variable readonly
//                  ^ inlay = amount:
//                      ^ no inlay
//                             ^ inlay = out rest:
    color.y = Ray(uv, 2.0 * (uv.x + 1.0)).reach;
//            ^ token = struct
//                                        ^ token = property
//                    ^ inlay = reach:
//                           ^ selection: uv | uv.x | uv.x + 1.0 | (uv.x + 1.0) | 2.0 * (uv.x + 1.0) | Ray(
}
