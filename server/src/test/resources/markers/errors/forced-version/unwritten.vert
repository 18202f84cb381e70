void main() {
    gl_PointSize = 2;
//                 ^ finding: type-mismatch
}
