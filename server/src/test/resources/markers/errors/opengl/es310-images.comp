#version 310 es
layout(local_size_x = 1) in;
layout(r32f) uniform highp image2D levels[2];
uniform int level;
void main() {
    imageStore(levels[1], ivec2(0), vec4(0.0));
    imageStore(levels[level], ivec2(0), vec4(0.0));
//                    ^ finding: unavailable
}
