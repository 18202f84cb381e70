#version 330
in vec2 uv;
out vec4 color;

void shade() {
    if (uv.x > 0.5) color = vec4(1.0);
}

void main() {
    shade();
}
// < warning: unwritten-output
