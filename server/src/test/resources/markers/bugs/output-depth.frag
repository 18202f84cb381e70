#version 120
varying vec2 uv;
void main() {
    gl_FragColor = vec4(uv, 0.0, 1.0);
    if (uv.x > 0.5) return;
//                  ^ warning "`gl_FragDepth` is unset": unwritten-output
    gl_FragDepth = uv.y;
}
