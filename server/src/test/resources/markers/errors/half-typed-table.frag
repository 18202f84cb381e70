#version 450
layout(location = 0) out float weight;

void main() {
    float table[] = float[](0.25, 0.5,
//                                   ^ finding "expected an expression": syntax
    weight = table[int(gl_FragCoord.x)];
}
