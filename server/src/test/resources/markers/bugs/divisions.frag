#version 450
#define TAPS 9
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;
layout(std140, binding = 1) uniform Block { vec3 n; vec3 v; int frame; float ring[5]; };

const float THIRD = 1 / 3, HALF = 1.0 / 2;
//                  ^ warning "it is 0 and not 0.33": integer-division
//                  ^ fix "Change to `1.0 / 3.0` (changes the result)": THIRD = 1.0 / 3.0,

float quotients() {
    vec2 aspect = vec2(16 / 9, 16.0 / 9.0);
//                     ^ warning: integer-division
    float sum = aspect.x * (1 / TAPS) + THIRD * (1.0 / TAPS) + HALF * (TAPS / 2) + float(frame / 4) + 8 / 4;
//                          ^ warning: integer-division
    for (int i = 0; i < 8; i++) sum += i / 8 + i / 8.0 + i / 2;
//                                     ^ warning "always 0": integer-division
    int one = 1, share = one / 4;
//                       ^ warning: integer-division
    return sum * float(share);
}

float divisors() {
    float lit = clamp(dot(n, v), 0.0, 1.0);
    float sum = 1.0 / lit;
//              ^ hint "is negative": zero-divisor
//              ^ fix "Replace with `max(lit, 1.0e-4)` (changes": 1.0 / max(lit, 1.0e-4)
    sum += 1.0 / clamp(dot(n, v), 0.01, 1.0);
//         ^ no hint
    float below = 4.0 * max(0.0, n.z) * lit;
    sum /= below;
//  ^ hint: zero-divisor
    sum /= below + 0.001;
//  ^ no hint
    vec4 texel = texture(image, uv);
    vec3 straight = texel.rgb / texel.a;
//                  ^ hint "transparent": zero-divisor
    if (texel.a > 0.0) straight += texel.rgb / texel.a;
//                                 ^ no hint
    return sum + straight.x;
}

float remainders() {
    float sum = 0.0;
    for (int i = 0; i < 5; i++) {
        sum += ring[(i - 1) % 5] + ring[(i + 4) % 5];
//                  ^ warning "can be -1": negative-remainder
//                  ^ fix "Replace with `(i - 1 + 5) % 5` (changes": ring[(i - 1 + 5) % 5]
        int back = 2 - i;
        back %= 3;
//      ^ warning: negative-remainder
        sum += float(back + (4 - i) % 3);
    }
    int wave = int(sin(uv.x) * 10.0);
    sum += float(wave % 4 + abs(wave) % 4);
//               ^ warning: negative-remainder
    sum += ring[(frame - 1) % 5] + ring[frame % 5];
//              ^ hint: negative-remainder
//                                      ^ no hint
    if (frame > 0) sum += ring[(frame - 1) % 5];
//                             ^ no hint
    return sum;
}

void main() { color = vec4(quotients() + divisors() + remainders()); }
