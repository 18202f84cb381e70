#version 450
layout(location = 0) in vec2 uv;
layout(location = 1) in vec3 normal;
layout(location = 0) out vec4 color;
layout(std140, binding = 0) uniform Block { vec3 light; vec2 size; float width; };

float centre(float x) { return x * 2.0 - 1.0; }

float powers() {
    vec2 q = -1.0 + 2.0 * uv;
    float sum = pow(q.x, 6.0) + pow(abs(q.y), 6.0);
//              ^ warning "can be negative": undefined-math
//              ^ fix "Replace with `max(q.x, 0.0)` (changes the result": pow(max(q.x, 0.0), 6.0)
    sum += pow(0.5 - uv.x, 2.0) + pow(1.0 - uv.x, 2.0);
//         ^ warning: undefined-math
    float d = uv.y;
    d -= 0.5;
    d /= width;
    sum += pow(d, 4.0) + pow(d * d, 2.0);
//         ^ warning: undefined-math
    sum += pow(mix(-1.0, 1.0, uv.x), 3.0) + pow(mix(0.0, 1.0, uv.x), 3.0);
//         ^ warning: undefined-math
//         ^ fix "Replace with `mix(-1.0, 1.0, uv.x) * mix(-1.0, 1.0, uv.x) * mix(-1.0, 1.0, uv.x)` (changes": sum += (mix
    sum += pow(centre(uv.x), 8.0) + pow(centre(uv.x) * 0.5 + 0.5, 8.0);
//         ^ warning: undefined-math
    vec2 p = (2.0 * gl_FragCoord.xy - size) / size.y;
    sum += pow(p.x, 2.0) + pow(length(p), 2.0);
//         ^ warning: undefined-math
    if (uv.x > 0.5) sum += pow(q.x, 6.0);
    return sum;
}

float directions() {
    vec3 n = normalize(normal), l = normalize(light);
    vec3 r = reflect(-l, n);
    float sum = pow(r.z, 20.0) + pow(max(r.z, 0.0), 20.0);
//              ^ warning: undefined-math
    sum += pow(dot(reflect(light, normal), vec3(uv, 1.0)), width) + pow(reflect(light, normal).y * 0.5 + 0.5, width);
//         ^ warning: undefined-math
    sum += acos(dot(n, l)) + acos(clamp(dot(n, l), -1.0, 1.0));
//         ^ warning "rounding": undefined-math
//         ^ fix "Replace": sum += acos(clamp(dot(n, l), -1.0, 1.0)) +
    float sine = -dot(l.zyx, n);
    sum += asin(sine) + asin(sine * 0.999);
//         ^ warning: undefined-math
    sum += acos(abs(dot(n, l))) + acos(min(abs(dot(n, l)), 1.0));
//         ^ warning: undefined-math
    sum += pow(1.0 - max(dot(n, l), 0.0), 5.0) + pow(1.0 - clamp(dot(n, l), 0.0, 1.0), 5.0);
//         ^ hint "rounding": undefined-math
//                                               ^ no hint
    return sum;
}

float edges() {
    float inner = width - 0.1;
    float sum = smoothstep(width, inner, uv.x) + smoothstep(inner, width, uv.x);
//              ^ hint: reversed-smoothstep
//                                               ^ no hint
    sum += smoothstep(0.1 + width, width, uv.x) + smoothstep(width, 0.1 + width, uv.x);
//         ^ hint: reversed-smoothstep
//                                                ^ no hint
    const vec2 FADE = vec2(0.6, 0.4);
    sum += smoothstep(FADE.x, FADE.y, uv.x) + smoothstep(FADE.y, FADE.x, uv.x);
//         ^ hint: reversed-smoothstep
//                                            ^ no hint
    return sum + smoothstep(width, width, uv.x);
//               ^ warning "equal": undefined-math
}

void main() { color = vec4(powers() + directions() + edges()); }
