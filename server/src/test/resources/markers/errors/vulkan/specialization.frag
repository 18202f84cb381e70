#version 450
layout(constant_id = 0) const float GAIN = 1.0;
layout(constant_id = 1) const int COUNT = 2;
const int TWICE = COUNT * 2;
const float CHOSEN = COUNT > 0 ? GAIN : 2.0;
const vec2 PAIR = vec2(GAIN, 1.0);
const float DOUBLED = GAIN * 2.0;
//                    ^ finding "the initializer of a global `const` must be a constant expression": not-constant
const float WIDENED = float(TWICE);
//                    ^ finding "the initializer of a global `const` must be a constant expression": not-constant
const int LARGEST = max(COUNT, 4);
//                  ^ finding "the initializer of a global `const` must be a constant expression": not-constant
layout(binding = TWICE) uniform sampler2D image;
//     ^ finding "`binding` cannot depend on a specialization constant": invalid-layout
float samples[COUNT], others[COUNT];
float listed[COUNT] = {1.0, 2.0};
//                    ^ finding "an initializer cannot take a whole array whose length is a specialization constant": unsized-array
void main() {
    const float local = GAIN * 2.0;
    samples[0] = others[COUNT - 1] + local;
    samples = others;
//          ^ finding "an assignment cannot take a whole array whose length is a specialization constant": unsized-array
    bool same = samples == others;
//                      ^ finding "a comparison cannot take a whole array whose length is a specialization constant": unsized-array
}
