#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 gap;
void main() {
    color.rgb = uv.xyx;
    gap.rba = vec3(uv, 1.0);
}
// < warning "`gap.g` is unset": unwritten-output
