#version 450
// Foliage with five bugs that every compiler accepts.

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 fragColor;

layout(binding = 0) uniform sampler2D leaves;

// `depth` is never set on a miss, and the caller reads it anyway.
void hitCanopy(vec2 p, out float depth) {
    if (length(p - 0.5) > 0.5) {
        return;
    }
    depth = 1.0 - length(p - 0.5);
}

void main() {
    // `pow` is undefined for a negative base, even when it squares.
    float vignette = 1.0 - pow(uv.x - 0.5, 2.0);

    vec4 leaf = texture(leaves, uv);
    if (leaf.a < 0.5) {
        discard;
    }

    // Neighbouring pixels may have been discarded, so this derivative is undefined.
    float edge = fwidth(leaf.a);

    // The sum starts from whatever the register held.
    float light;
    for (int i = 1; i <= 3; i++) {
        light += 0.3 / float(i);
    }

    vec3 color = leaf.rgb;
    if (uv.y > 0.8) {
        // This declares a second `color` where it meant to assign the first.
        vec3 color = leaf.rgb * 1.2;
    }

    float depth;
    hitCanopy(uv, depth);
    fragColor = vec4(color * light * vignette * depth, 1.0 - edge);
}
