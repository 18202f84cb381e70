#ifndef BEGIN
#define BEGIN
layout(location = 0) out vec4 color;
//                            ^ @color
float halve(float whole) {
//    ^ @halve
//                ^ @whole
    return whole * 0.5;
//         ^ definition = @whole
}
void main() {
    float depth = gl_FragCoord.z;
//        ^ @depth
//        ^ hover: float depth
#endif
