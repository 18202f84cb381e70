#version 330
float early = BEFORE;
//            ^ finding: unknown-name
#pragma {{DEFINES}}
out vec4 color;
const float levels[4] = float[4](LEVELS);
void main() {
    color = vec4(shade(levels[3]) * SCALE + early);
}
