float counter;
void external();

void bump() {
    counter = 1.0;
    external();
    counter = 2.0;
}

float spliced(float x, float unusedHere) {
    float visible = x;
#include "missing.glsl"
//       ^ finding: unresolved-include
    return x;
}

float stillChecked(float x) {
    float y = hostValue * x;
//        ^ finding: dead-assignment
    y = hostFunction(x);
    return y;
}
