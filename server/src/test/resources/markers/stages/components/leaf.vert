#version 330
in vec4 position;
out vec4 packed1, spare;
out vec2 sometimes, matched;
void main() {
    packed1.xy = position.xy;
    packed1.w = 1.0;
    spare.xy = position.xy;
    if (position.z > 0.0) sometimes = matched = position.xy;
    gl_Position = position;
}
// < hint "may be unset": unwritten-output
