#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    float a = uv.x * 2.0, b = uv.y;
    float t = a;
    color = vec4(a STEP);
    color.x += t * b;
//             ^ no fix "Apply copy propagation:"
//                 ^ fix "Apply copy propagation:": t * uv.y;
}
