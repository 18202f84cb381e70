#version 100
precision mediump float;
uniform float w[2];
void main() {
    float a[2];
        a[0] = w[0];
//      ^ no fix "Copy the whole array"
    a[1] = w[1];
    float s = 0.0;
        for (int i = 0; i < 2; i++) { int j = i; s += a[j]; }
//                                                      ^ fix "Apply copy propagation": a[i]
    gl_FragColor = vec4(s);
}
