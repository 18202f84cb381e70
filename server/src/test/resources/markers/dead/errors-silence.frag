#version 450
layout(location = 0) out vec4 color;

float broken(float x) {
    float height = x;
    return hieght;
//         ^ finding: unknown-name
}

void main() {
    color = vec4(broken(1.0));
//  ^ finding: dead-assignment
    color = vec4(1.0);
}
