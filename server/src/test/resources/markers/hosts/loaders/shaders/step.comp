#version 430
layout(local_size_x = GROUP_X, local_size_y = GROUP_Y) in;
layout(std430, binding = 0) buffer Data { float data[]; };
void main() {
    data[0] = float(COUNT) * SPEED;
    data[1] = MASS;
//            ^ finding: unknown-name
}
