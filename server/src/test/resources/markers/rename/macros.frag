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
void main() {
    color = gl_FragCoord.x * JOIN(tap, MODE);
#define x 2.0
//      ^ rename "two": color = gl_FragCoord.x * JOIN(tap, MODE); #define two 2.0
    color *= x;
}
