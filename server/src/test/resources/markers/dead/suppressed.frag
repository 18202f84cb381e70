#version 450
// glslflow-ignore-file unused-variable: kept for debugging
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    float debug = uv.x;
    color = uv.xxxx; // glslflow-ignore dead-assignment
    color = uv.xxxy;
//  ^ finding: dead-assignment
    // glslflow-ignore
    color = uv.xxyy;
    color = uv.xyyy; // glslflow-ignore undefined-math
//  ^ finding: dead-assignment
    color = uv.yyyy;
}
