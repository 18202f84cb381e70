#version 450
#if __VERSION__ != 300
#error not overridden
#endif
void main() {
    gl_PointSize = 2;
//                 ^ finding: type-mismatch
}
