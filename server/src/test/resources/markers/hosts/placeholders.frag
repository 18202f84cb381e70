precision highp float;
const int TAPS = ${TAPS};
${NOISE_LIBRARY}
void main() {
    float weight = ${ gain * 2 }.0;
    gl_FragColor = vec4(light${i}, weight, 1.0).xyzq;
//                                              ^ finding: invalid-swizzle
}
