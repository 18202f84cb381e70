#version 450
#ifndef GUARD
#define GUARD
    float guarded(float a) { float t = a; return t * 2.0; }
//                                               ^ fix "Apply copy propagation": a * 2.0
#endif
#define QUALITY 2
#if QUALITY > 1
    float chosen(float a) { float t = a; return t * 3.0; }
//                                              ^ fix "Apply copy propagation": a * 3.0
    float wasted(float a) { float t = a * 2.0; t = a; return t; }
//                                ^ finding: dead-assignment
//                                ^ fix "Remove dead assignment": float t; t = a;
#endif
#ifndef NO_FOG
#define FOG 1.0
float helper(float a) { return a; }
#else
#define FOG 0.0
float helper(inout float a) { a = 0.0; return a; }
#endif
float both(float a, float b) {
#ifndef X
    float t = a;
        a = t * 4.0;
//          ^ fix "Apply copy propagation": a = a * 4.0
#else
    float t = b;
    a = t;
#endif
    return a;
}
float escapes(float a) {
#ifndef X
    float t = a;
#else
    float t = 0.0;
#endif
        return t;
//             ^ no fix "Apply copy propagation"
}
float useInside(float a) {
    float t = a;
#ifndef X
        a = t * 5.0;
//          ^ fix "Apply copy propagation": a = a * 5.0
#endif
    return a;
}
float overwrittenMaybe(float a) {
    float t = a * 2.0;
#ifndef X
    t = a * 3.0;
#endif
    return t;
}
float deadInside(float a) {
#ifndef X
        float t = a * 2.0;
//            ^ finding: dead-assignment
//            ^ fix "Remove dead assignment" removes: float t = a * 2.0; t = a * 7.0
    t = a * 7.0;
    a += t;
#endif
    return a;
}
float unusedInside(float a) {
#ifndef X
        float spare = a;
//            ^ finding: unused-variable
//            ^ fix "Remove unused variable" removes: spare
#endif
    return a;
}
float setElsewhere(float a) {
    float t;
#ifdef X
    t = a;
#endif
    return t;
}
    float fog(float a) { float k = FOG; return a * k; }
//                                                 ^ no fix "Apply constant propagation"
//                                                 ^ hover: 1.0
    float call(float a) { float t = a; helper(a); return t + a; }
//                                                       ^ no fix "Apply copy propagation"
float ifZero(float a) {
    float t = a * 2.0;
#if 0
    a += t;
#endif
    return a;
}
void main() {}
