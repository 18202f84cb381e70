#version 300 es
struct Light { float power; }, sun;
void main() {
    float, image2DShadow = 1.0;
    const int, two = 2;
    sun.power = image2DShadow;
    gl_Position = vec4(sun.power * float(two));
}
