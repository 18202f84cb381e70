#version 330
precision mediump float;
in vec2 uv;
out vec4 color;
void main() { color = vec4(fract(sin(uv.x) * 43758.5453)); }
//                         ^ no finding
//                                         ^ no hover
