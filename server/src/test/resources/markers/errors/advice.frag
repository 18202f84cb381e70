#version 300 es
precision highp float;
uniform sampler2D image;
uniform Frame { float time; } frame;
in vec2 uv;
out vec4 color;
void main() {
    color.rgb = texture(image, uv);
//              ^ finding "select components, as in `.xyz`": type-mismatch
    color = texture2D(image, uv);
//          ^ finding "`texture` has taken its place": unavailable
    color = texture(image, uv.x);
//          ^ finding "the nearest are `vec4 texture(sampler2D sampler, vec2 P)`, `vec4 texture(sampler2D": no-matching-overload
    color = lerp(color, color, 0.5);
//          ^ finding "GLSL has `mix`": unknown-name
    color.x = uv.x % 2.0;
//            ^ finding "use `mod`": type-mismatch
    color.x = sin;
//            ^ finding "only a built-in function": unknown-name
    color *= 2;
//  ^ finding "never converts an integer": type-mismatch
    color.x = Frame.time;
//            ^ finding "the name of a block": misused-name
    if (color.x = frame.time) discard;
//      ^ finding "to compare, use `==`": type-mismatch
}
