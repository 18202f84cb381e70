#version 450
#define SCALE 0.0
layout(location = 0) in vec2 uv;
layout(location = 1) in vec3 normal;
layout(location = 0) out vec4 color;
layout(std140, binding = 0) uniform Block { vec3 light; float radius; };

float noise(vec2 p) { return fract(sin(p.x) * 437.5); }

float found(float x) {
    float sum = pow(sin(x), 2.0);
//              ^ finding "[-1.0, 1.0]": undefined-math
//              ^ fix "Replace with `sin": sum = (sin(x) * sin(x));
    sum += pow(x - 1.0, 4.0);
//         ^ finding: undefined-math
//         ^ fix "Replace with `abs": pow(abs(x - 1.0), 4.0)
    sum += pow(x - 1.0, 5.0);
//         ^ finding: undefined-math
//         ^ fix "Replace with": (sign(x - 1.0) * pow(abs(x - 1.0), 5.0))
    sum += pow(fract(x) - 1.0, 5.0);
//         ^ finding: undefined-math
//         ^ no fix "Replace with `max"
    sum += sqrt(noise(uv) - 0.5);
//         ^ finding: undefined-math
//         ^ fix "Replace with `max": sqrt(max(noise(uv) - 0.5, 0.0))
    sum += pow(dot(normalize(normal), normalize(light)), 32.0);
//         ^ finding: undefined-math
    sum += log(max(x, 0.0));
//         ^ finding: undefined-math
    sum += acos(2.0 * cos(x));
//         ^ finding: undefined-math
    sum += smoothstep(radius, radius - 0.1, x);
//         ^ finding: reversed-smoothstep
//         ^ fix "Replace": (1.0 - smoothstep(radius - 0.1, radius, x))
    sum += clamp(x, 1.0, 0.0);
//         ^ finding: undefined-math
//         ^ fix "Replace": clamp(x, 0.0, 1.0)
    sum += x / SCALE;
//         ^ finding "is zero": undefined-math
    sum += normalize(vec2(0.0)).x;
//         ^ finding: undefined-math
    for (int i = 0; i < 4; i++) sum += inversesqrt(float(i));
//                                     ^ finding: undefined-math
    if (x < 0.0) sum += sqrt(x);
//                      ^ finding: undefined-math
    return sum;
}

float silent(float x) {
    float t = fract(x), s = sin(x), twice = 2.0 * s;
    float sum = pow(1.0 - x, 5.0) + sqrt(t - t * t) + sqrt(1.0 - s * s) + log(abs(x)) + 1.0 / t;
    sum += pow(2.0 * abs(x - 0.5), 3.0) + pow(sin(x * 3.14159), 0.5) + sqrt(x * x - 1.0) + min(x, 1.0 / 0.0);
    sum += sqrt(0.5 + 0.5 * dot(normalize(normal), normalize(light))) + smoothstep(radius - 0.1, radius + 0.1, x);
    if (s > 0.0) sum += sqrt(s) + sqrt(twice) + log(s);
    if (s > radius) sum += sqrt(s);
    if (x > 1.0) sum += pow(x - 1.0, 2.0);
    if (SCALE != 0.0) sum += x / SCALE;
    return sum;
}

void main() { color = vec4(found(uv.x) + silent(uv.y)); }
