#version 450
#define QUALITY 2
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(std140, binding = 0) uniform Block { float weights[4]; int count; uint last; };

float indices() {
    float sum = 0.0;
    for (int i = 0; i <= 4; i++) sum += weights[i];
//                                              ^ finding "can be 4": index-out-of-range
    for (int i = 3; i >= 0; i--) sum += weights[i - 1];
//                                              ^ finding "can be -1": index-out-of-range
    sum += weights[int(clamp(uv.x, 0.0, 1.0) * 4.0)];
//                 ^ finding: index-out-of-range
    sum += uv[count & 3];
//            ^ finding: index-out-of-range
    int axis = int(last & 3u);
    sum += gl_FragCoord.xyz[axis] * vec3(uv, 1.0)[count & 3];
    sum += weights[int(fract(uv.x) * 4.0)] + weights[count];
    for (int i = 0; i < 4; i += 2) sum += weights[i + 1];
    for (int i = 0; i < 4; i++) sum += i > 0 ? weights[i - 1] : 0.0;
    for (int i = 0; i < 100; i++) {
        if (i >= count) break;
        sum += weights[i];
    }
    for (int i = 0; i < 100; i++) {
        sum += weights[i];
        if (sum > 1.0) break;
    }
    return sum;
}

float conditions(float x) {
    float sum = 0.0, strength = 1.0;
    if (abs(x) < 0.0) sum += 1.0;
//      ^ finding "always false": constant-condition
    if (QUALITY > 1) sum += 1.0;
    if (strength > 0.5) sum += 1.0;
    if (x < 0.0) sum += 1.0;
    else if (x >= 0.0) sum += 2.0;
    for (uint i = last; i >= 0u; i--) sum += x;
//                      ^ finding "is unsigned": constant-condition
    return sum;
}

void main() { color = vec4(indices() + conditions(uv.x)); }
