#version 450
// A sunset over water. Hover over any variable to see what it holds there.

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 fragColor;

layout(std140, binding = 0) uniform Scene {
    vec2 sun;
    float time;
};

/// The colour of the sky at a height from 0 (the horizon) to 1.
vec3 sky(float height) {
    vec3 horizonColor = vec3(1.0, 0.45, 0.2);
    vec3 zenithColor = vec3(0.12, 0.1, 0.35);
    return mix(horizonColor, zenithColor, sqrt(clamp(height, 0.0, 1.0)));
}

void main() {
    vec2 p = uv * 2.0 - 1.0;
    float ripple = 0.0;
    if (p.y < 0.0) {
        ripple = 0.02 * sin(40.0 * p.y + time);
    }

    vec3 base = sky(abs(p.y) + ripple);
    vec3 tint = base.zyx;

    float glow = length(p - sun);
    glow = exp(-6.0 * distance(vec2(p.x, abs(p.y)), sun));

    vec3 color = base + glow * vec3(1.0, 0.8, 0.5);
    color.rg += 0.1 * tint.xy;
    fragColor = vec4(color, 1.0);
}
