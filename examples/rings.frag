#version 330
// Try Trace Value on `glow`, and the side views.

in vec2 uv;
out vec4 fragColor;
uniform vec3 tint;
uniform float time;

float ring(vec2 p, float radius) {
    return 0.01 / abs(length(p) - radius);
}

void main() {
    vec2 p = uv;
    float gap = 0.25;
    float glow = 0.0;
    for (int i = 0; i < 4; i++) {
        float r = float(i) * (gap * 0.5);
        if (r > time) {
            break;
        }
        glow += ring(p.yx, r);
    }
    vec3 color = tint * glow;
    fragColor = vec4(color.bgr, 1.0);
}
