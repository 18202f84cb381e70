#version 330
uniform float u;
out vec4 color;
float level;
void elsewhere();

void main() {
    level = 0.5 * u;
//  ^ finding: dead-assignment
    level = u;
    elsewhere();
    color = vec4(level);
//               ^ no fix "Apply copy propagation"
    level = 2.0 * u;
}
