#version 300 es
#include "gammaPS"
#ifdef LAMPS > 0
//           ^ finding: preprocessor
#endif
out vec4 result;
void main() {
    float exposure = 2.0;
    #define CUSTOM_FRAGMENT_MAIN_END
    result = gammaCorrect(vec4(1.0));
}
