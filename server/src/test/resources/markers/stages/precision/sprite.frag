#version 300 es
precision mediump float;
uniform int frame;
//          ^ warning "`mediump` here, but `highp` in sprite.vert": precision-mismatch
//          ^ fix "Declare `frame` as `highp`": uniform highp int frame;
uniform highp int layer;
uniform vec4 tint;
//           ^ warning "`lowp` in": precision-mismatch
uniform lowp vec4 shade;
uniform float scale;
//            ^ hint: precision-mismatch
uniform Camera { vec2 size; vec2 shift; } camera;
//                    ^ warning: precision-mismatch
out vec4 color;
void main() { color = tint * shade + vec4(camera.size + camera.shift, frame, layer); }
