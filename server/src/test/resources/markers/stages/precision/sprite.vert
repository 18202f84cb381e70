#version 300 es
uniform int frame, layer;
uniform lowp vec4 tint, shade;
uniform float scale;
uniform Camera { vec2 size; mediump vec2 shift; } camera;
void main() { gl_Position = tint * shade * scale + vec4(camera.size + camera.shift, frame, layer); }
