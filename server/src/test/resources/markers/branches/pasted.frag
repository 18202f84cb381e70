#version 450
layout(location = 0) in float level;
layout(location = 0) out float result;
#ifdef HIGH
#define QUALITY fine
#else
#define QUALITY coarse
#endif
#define JOIN(a, b) a##b
#define NAME(a, b) JOIN(a, b)
float shade_fine() { return 2.0; }
//    ^ no finding
float shade_coarse() { return 1.0; }
float shade_spare() { return 3.0; }
//    ^ finding: unused-function
#ifdef ADD
void store1(inout float sum) { sum += level; }
#else
void store1(out float sum) { sum = level; }
#endif
void main() {
    float total = NAME(shade_, QUALITY)();
//        ^ no finding
    JOIN(store, 1)(total);
    result = total;
}
