#version 440
layout(xfb_buffer = 0, xfb_stride = 32) out;
layout(xfb_offset = 0) out vec3 position;
layout(xfb_offset = 12) out float age;
layout(xfb_buffer = 1, xfb_offset = 0) out vec4 tint;
layout(xfb_offset = 8) out vec2 speed;
//                              ^ finding "overlaps `position`": invalid-layout
out Extra { layout(xfb_offset = 24) vec4 spin; };
//                                       ^ finding "ends at byte 40": invalid-layout
layout(xfb_stride = 64) out;
//     ^ finding "must be 32": invalid-layout
void main() {
    position = vec3(age = 1.0);
    speed = (tint = spin = vec4(1.0)).xy;
}
