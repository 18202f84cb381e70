#version 450
layout(location = 0) out float color;
#define JOIN_EXPANDED(a, b) a##b
#define JOIN(a, b) JOIN_EXPANDED(a, b)
#ifdef SHARP
#define MODE High
#else
#define MODE Low
#endif
const float tapLow = 1.0;
const float tapHigh = 2.0;
//          ^ rename "other": refused: `tapHigh` is pasted together
struct Bounds { float a; };
//                    ^ rename "low": FIRST(bounds.low, 1.0)
#ifdef SHARP
#define FIRST(one, other) (one)
#else
#define FIRST(one, other) (other)
#endif
float least(Bounds bounds) { return FIRST(bounds.a, 1.0); }
void main() {
    color = gl_FragCoord.x * JOIN(tap, MODE);
#define x 2.0
//      ^ rename "two": color = gl_FragCoord.x * JOIN(tap, MODE); #define two 2.0
    color *= x;
}
