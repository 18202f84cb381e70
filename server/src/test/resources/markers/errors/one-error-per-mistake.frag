#version 330
uniform float gain
//            ^ finding "expected `;`": syntax
uniform vec3 tint;
uniform scale;
//      ^ finding "`scale` needs a type": invalid-type
layout(location 0) out vec4 color;
//              ^ finding "expected `)`": syntax
out mat2 basis;
//       ^ finding "a fragment shader's output": invalid-type
void main() {
    basis = vec4(gain * scale);
    color = vec2(tint, 1.0);
//                     ^ finding "already complete": invalid-constructor
    color = missing + missing.x * missing[2];
//          ^ finding "`missing`": unknown-name
    color.x = max(missing, 1.0);
}
