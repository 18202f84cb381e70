#version 450
#ifdef DEBUG
#define BUMP(v) v += 1.0
#else
#define BUMP(v)
#endif
#define USE_THEN_BUMP(v) sum += v; BUMP(v)
#define SCOPED(v) { float a = 2.0; sum += a * v; }
#define AS_FIELD(n) (n + pair.n)
#define READ_THEN_SET(v) sum += v; v = 0.0; sum += v
#define DROP_SECOND(x, y) x
#define SCALED(x) x * 2.0
struct Pair { float t; };
float sum = 0.0;
    float writtenElsewhere(float a) { float t = a; USE_THEN_BUMP(t); return a; }
//                                                               ^ no fix "Apply copy propagation"
    void hiddenInBody(float a) { float t = a; SCOPED(t) }
//                                                   ^ no fix "Apply copy propagation"
    float alsoAField(float a, Pair pair) { float t = a; return AS_FIELD(t); }
//                                                                      ^ no fix "Apply copy propagation"
    void alsoWritten(float a) { float t = a; READ_THEN_SET(t); }
//                                                         ^ no fix "Apply copy propagation"
    float dropped(float a) { float t = a; return DROP_SECOND(t, t); }
//                                 ^ no fix "Apply copy propagation"
    float swizzled(vec2 a) { float t = a.y; return SCALED(t); }
//                                                        ^ fix "Apply copy propagation": SCALED(a.y)
float namedLater(float a) {
#ifndef X
        float t = a;
//            ^ fix "Apply copy propagation": float t = a; sum += a * 3.0;
    sum += t * 3.0;
#endif
#ifdef Y
    sum += t;
#endif
    return sum;
}
void main() {}
