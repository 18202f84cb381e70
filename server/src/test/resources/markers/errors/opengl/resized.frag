#version 450
out vec4 color;
void main() {
    float weights[];
    float weights[] = float[](0.25, 0.75);
    color = vec4(weights[1]);
}
