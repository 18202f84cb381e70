#version 450
layout(push_constant) uniform Push { float KIND; float MASK; } params;
#pragma parameter KIND "Kind" 0.0 0.0 1.0 1.0
#pragma parameter MASK "Mask" 0.0 0.0 2.0 1.0
#pragma stage vertex
layout(location = 0) in vec4 Position;
void main() { gl_Position = Position; }
#pragma stage fragment
layout(location = 0) out vec4 FragColor;
void main() {
    float power, mask;
    if (params.KIND == 0.0) power = 2.2; else if (params.KIND == 1.0) power = 2.4;
    if (params.MASK < 0.5) mask = 1.0; else if (params.MASK < 1.5) mask = 0.5;
    FragColor = vec4(power * mask);
//                   ^ no hint
//                           ^ hint: uninitialized-read
}
