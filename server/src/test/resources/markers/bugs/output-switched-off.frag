#version 330
uniform bool wantsGlow;
out vec4 color;
out vec4 glow;
void main() {
    color = vec4(1.0);
    if (!wantsGlow) return;
//                  ^ hint: unwritten-output
    glow = color;
}
