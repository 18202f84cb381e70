#version 450
#extension GL_EXT_nonuniform_qualifier : require
#define SQUARE(x) pow(x, 2.0)
#define SKIN(i) texture(skins[i], uv)
struct Material { uint albedo; };
layout(binding = 0) uniform sampler2D skins[8];
layout(binding = 1) buffer Materials { Material materials[]; };
layout(binding = 2) uniform Settings { vec4 palette[8]; uint chosen; };
layout(location = 0) in vec2 uv;
layout(location = 1) in vec3 a;
layout(location = 2) in vec3 b;
layout(location = 3) flat in uint material;
layout(location = 4) in float layer;
layout(location = 0) out vec4 color;

float angles() {
    float sum = acos(dot(a / length(a), b / length(b)));
//              ^ hint: undefined-math
    sum += acos(dot(a, b) / (length(a) * length(b)));
//         ^ warning: undefined-math
    sum += SQUARE(uv.x - 0.5);
//         ^ warning: undefined-math
    return sum + acos(dot(a / length(b), b / length(a))) + acos(clamp(dot(a, b) / (length(a) * length(b)), -1.0, 1.0));
}

vec4 tables() {
    vec4 sum = texture(skins[materials[material].albedo], uv);
//                           ^ hint: nonuniform-index
    Material copy = materials[material];
    sum += texture(skins[copy.albedo], uv);
//                       ^ hint: nonuniform-index
    sum += SKIN(material);
//              ^ hint: nonuniform-index
    return sum + texture(skins[materials[chosen].albedo], uv) + texture(skins[nonuniformEXT(copy.albedo)], uv);
}

vec4 integers() {
    vec2 texel = 1 / textureSize(skins[0], 0);
//               ^ warning: integer-division
    vec4 sum = palette[int(layer) - 1];
//                         ^ warning: interpolated-id
    for (int i = -1; i <= 1; i++) {
        sum.x += (int(gl_FragCoord.x) + i) % 16;
//               ^ hint: negative-remainder
        sum.y += (int(gl_FragCoord.x) + 16 + i) % 16 + int(uv.x * 64.0 - 0.3) % 16;
    }
    return sum + vec4(texel, 1.0 / textureSize(skins[0], 0));
}

void main() { color = angles() * tables() * integers(); }
