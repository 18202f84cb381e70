#version 450
layout(location = 0) in vec3 base;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 color;
layout(std140, binding = 0) uniform Block { vec4 weights[3]; mat3 basis; };
struct Light { vec3 dir; float power; };
const float GAIN = 2.0 * 1.5;
float level;

vec2 copies(float source) {
    vec3 tint = base.bgr;
    float first = source;
    float second = first;
    return tint.xy * second * GAIN;
//         ^ hover: vec3 tint
//         ^ hover: Copy of `base.bgr`, assigned at [line 11](
//         ^ hover: 1 read, 1 assignment
//                   ^ hover: Copy of `source`
//                            ^ hover: Constant `3.0`
}

float stale(float a) {
    float b = a;
    float c = b;
    a += 1.0;
    return a * b * c;
//         ^ hover: The result of `a += 1.0`
//             ^ not hover: copy of
//             ^ hover: `a` may have changed since
//                 ^ hover: Copy of `b`
}

float shadowed(float a) {
    float t = a;
    {
        float a = 2.0;
        return a * t;
//                 ^ not hover: copy of
    }
}

vec3 mixed(Light sun) {
    vec3 m;
    m.xy = uv;
    m.z = 0.25;
    Light lamp = sun;
    lamp.dir = -lamp.dir;
    return m * lamp.dir * lamp.power;
//         ^ hover: `.xy` is `uv`
//         ^ hover: `.z` is `0.25`
//             ^ hover: `.dir` is `-lamp.dir`
//             ^ hover: `.power` is `sun.power`
}

float merges(float warm, float cold, bool flag) {
    float t = warm;
    if (flag) t = cold * 2.0;
    float both;
    if (flag) both = warm; else both = warm;
    float sum = t;
//              ^ hover: One of `warm`, [line 56]
//              ^ hover: or `cold * 2.0`, [line 57]
    for (int i = 0; i < 4; i++) sum += both;
//                                     ^ hover: Copy of `warm`
    return sum;
//         ^ hover: changes in the loop at [line 63]
}

float constants() {
    float scale = 2.0;
    scale *= 1.5;
//              ^ inlay: = 3.0
    vec3 tone = vec3(1.0, scale, 0.0);
//       ^ hover: What this gives `tone.z` is never read
    return tone.x + tone.y;
//         ^ hover: Constant `vec3(1.0, 3.0, 0.0)`
}

void raise() { level += 1.0; }

float acrossCalls() {
    float t = level;
    float sum = constants() + t;
//                            ^ hover: Copy of `level`
    raise();
    return sum + t + level;
//               ^ not hover: copy of
//                   ^ hover: what `raise()` leaves in it
//                   ^ hover: 2 reads, 0 assignments in this function
}

float configured(float a, float b) {
    float t = a;
    float u = a;
#ifdef USE_B
    t = b;
#endif
    return t + u;
//         ^ hover: Copy of `a`
//         ^ hover: with `USE_B`, copy of `b`
//             ^ not hover: configuration
}

void main() {
    level = 1.0;
    vec4 kept[3] = weights;
    vec3 column = basis[1];
    color = kept[int(uv.x)] + column.xyzz;
//          ^ hover: Copy of `weights`
//                            ^ hover: Copy of `basis[1]`
    color.xy += copies(uv.x) + stale(uv.x) + shadowed(uv.y) + mixed(Light(base, 1.0)).xy;
    color.z += merges(uv.x, uv.y, uv.x > 0.0) + acrossCalls() + configured(uv.x, uv.y);
}
