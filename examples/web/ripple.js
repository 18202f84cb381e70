// Shaders in JavaScript get the same hovers, findings and fixes. What `${}` splices in is left alone.

const RINGS = 24;

export const fragmentShader = /* glsl */ `#version 300 es
precision highp float;

uniform float time;
in vec2 uv;
out vec4 fragColor;

const float rings = ${RINGS.toFixed(1)};

void main() {
    vec2 offset = uv - 0.5;
    vec2 flipped = offset.yx;
    float wave = sin(time);
    wave = sin(rings * length(flipped) - time);
    fragColor = vec4(0.1, 0.4 + 0.2 * wave, 0.7 + 0.3 * wave, 1.0);
}
`;
