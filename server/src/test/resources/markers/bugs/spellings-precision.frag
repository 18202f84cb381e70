#version 300 es
precision mediump float;
#define HASH(x) fract(sin(x) * 43758.5453)
in vec3 c;
out vec4 color;

void main() {
    float s = sin(c.x) * 43758.5;
    color = vec4(s - floor(s));
//               ^ warning: low-precision
    color.x += HASH(c.y);
//             ^ warning: low-precision
    color.y += c.x / (1e-7 + c.y + c.z);
//             ^ warning: low-precision
    color.z += c.x / (c.y == 0.0 ? 1e-7 : c.y);
//             ^ warning: low-precision
    float d = c.y;
    if (d < 1e-7) d = 1e-7;
    color.z += c.x / d;
//             ^ warning: low-precision
    color.w += c.x / (1e-7 + c.y + 1.0) + c.x / (c.y == 0.0 ? 1e-3 : c.y) + (c.z - floor(c.z));
}
