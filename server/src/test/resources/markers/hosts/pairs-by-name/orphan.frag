#version 330
in vec2 normal;
//      ^ no finding
//      ^ rename "bent": confirm: `normal` changes in another stage too
out vec4 color;
void main() { color = normal.xyxy; }
