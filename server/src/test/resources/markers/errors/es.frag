#version 300 es
in vec2 uv;
// ^ finding "`float` has no default precision": missing-precision
precision mediump float;
precision highp vec2;
//              ^ finding "only `float`, `int` and opaque types": invalid-precision
uniform sampler3D volume;
//      ^ finding "`sampler3D`": missing-precision
uniform sampler2D images[2];
uniform int n;
float scale = float(n);
//            ^ finding "a global in GLSL ES": not-constant
float sin(int x) { return 0.0; }
//    ^ finding "overloaded": redefinition
out vec4 color;
void main() {
    color.x = 1;
//            ^ finding "expected `float`, found `int`": type-mismatch
    color = texture(images[n], uv);
//                         ^ finding "an index that is not constant": unavailable
    color = texture2D(images[0], uv);
//          ^ finding "GLSL 300 es does not have `texture2D`": unavailable
}
