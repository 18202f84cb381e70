#version 330
#define LEVEL LEVEL
out vec4 result;
void main() {
    result = vec4(1.0);
#if LEVEL == 0 && defined(FOG)
    result *= densty;
//            ^ finding "(with `FOG`)": inactive-code
#endif
}
