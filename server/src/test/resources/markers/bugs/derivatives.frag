#version 450
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int material;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;
layout(std140, binding = 1) uniform Block { bool detailed; int taps; };

float edge(float x) { return fwidth(x); }
//                           ^ finding "reached through this call": divergent-derivative
float edgeIf(bool wanted) { return wanted ? dFdx(uv.x) : 0.0; }
//                                          ^ finding: divergent-derivative
float edgeIfUniform(bool wanted) { return wanted ? dFdx(uv.x) : 0.0; }
void cut(float alpha) { if (alpha < 0.5) discard; }

float loops() {
    float sum = 0.0;
    for (int i = 0; i < taps; i++) {
        sum += dFdx(uv.x);
        if (sum > 1.0) continue;
        sum += dFdy(uv.y);
//             ^ finding: divergent-derivative
    }
    int steps = 0;
    for (; steps < 8; steps++) {
        sum += dFdx(sum);
//             ^ finding "some invocations leave here": divergent-derivative
        if (sum > 2.0) break;
    }
    sum += dFdx(sum);
    if (steps > 2) sum += dFdy(sum);
//                        ^ finding: divergent-derivative
    return sum;
}

float leavesEarly() {
    if (detailed) {
        if (uv.x > 0.5) return 0.0;
        return 1.0;
    }
    return dFdx(uv.x);
}

void main() {
    color = vec4(loops() + leavesEarly() + edgeIf(uv.y > 0.5) + edgeIfUniform(detailed));
    if (detailed || material == 1) color.r += fwidth(uv.x);
    if (uv.x > 0.5) color.g += edge(uv.y);
    if (uv.x > 0.5) color += texture(image, uv) + textureLod(image, uv, 0.0);
//                           ^ finding "mipmap": divergent-derivative
    color.b += fwidth(color.g);
    cut(color.a);
    color.b += fwidth(color.r);
//             ^ finding "may discard": divergent-derivative
}
