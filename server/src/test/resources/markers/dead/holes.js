const fragmentShader = /* glsl */ `
precision mediump float;
varying vec2 uv;
void main() {
    float visible = uv.x;
    vec4 color = vec4(uv.y);
    ${hook}
    color = vec4(1.0);
    float late = uv.y;
//        ^ finding: unused-variable
    gl_FragColor = color;
}
`;
