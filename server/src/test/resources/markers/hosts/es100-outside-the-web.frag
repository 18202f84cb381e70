#version 100
precision highp float;
uniform int taps;
void main() {
    gl_FragColor = vec4(0.0);
    for (int k = 0; k < taps; k++) gl_FragColor += 0.1;
}
