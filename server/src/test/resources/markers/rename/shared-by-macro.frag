#version 450
layout(location = 0) out float color;
float gain = 0.5;
#define GAIN gain
#ifdef A
#define PICK(one, other) (one)
#else
#define PICK(one, other) (other)
#endif
float outer() {
    return 1.0
#ifdef B
    * GAIN
#endif
    ;
}
void main() {
    float gain = 2.0;
//        ^ rename "boost": float boost = 0.5; #define GAIN boost
    color = PICK(GAIN, 1.0) + GAIN + outer();
}
