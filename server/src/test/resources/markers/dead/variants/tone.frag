#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

float tone() {
#if QUALITY
    return uv.z;
//            ^ finding "in variant high": invalid-swizzle
#else
    return uv.y;
#endif
}

void main() {
    float unused = uv.x;
    color = vec4(tone());
//  ^ finding: dead-assignment
    color = uv.xxyy;
}
