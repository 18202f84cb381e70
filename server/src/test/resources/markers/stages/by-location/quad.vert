#version 450
layout(location = 0) out vec2 outUv;
//                            ^ @out
layout(location = 1) out float weight;
layout(location = 4) out mat2 basis;
layout(location = 6) out int index;
void main() {
    outUv = vec2(weight = 1.0);
//  ^ @written
    basis = mat2(index = 1);
}
