#version 450
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int material;
layout(location = 0) out vec4 color;
layout(std140, binding = 0) uniform Block { float time; };

float pulse(float x) {
    float w = 0.5 + 0.25 * sin(x);
    if (x < 1.0) return w;
//                      ^ hover: [0.25, 0.75]
//                      ^ hover: Uniform wherever the argument for `x` is
    return x;
//         ^ hover: [1.0, ∞)
}

void main() {
    float beat = pulse(time);
    int kind = material + 1;
    vec2 pair = vec2(clamp(uv.x, 0.0, 1.0), sin(time));
    float chosen = 0.0;
    if (uv.y > 0.5) chosen = 2.0;
    color = vec4(beat);
//               ^ hover: the same in every invocation
    color.r += float(kind);
//                   ^ hover: Uniform within a primitive
    color.rg += pair;
//              ^ hover: `.x` in `[0.0, 1.0]`, `.y` in `[-1.0, 1.0]`
    color.b += chosen;
//             ^ hover: Varies per invocation, with `uv`
    for (int i = 0; i < 4; i++) color[i] *= 0.5;
//                                    ^ hover: [0, 3]
}
