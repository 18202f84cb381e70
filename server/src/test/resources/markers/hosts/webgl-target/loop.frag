uniform int taps;
void main() {
    float sum = 0.0;
//  ^ finding: missing-precision
    for (int k = 0; k < taps; k++) gl_FragColor += sum;
//                  ^ finding: es100-limit
}
