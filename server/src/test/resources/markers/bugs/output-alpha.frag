#version 330
in vec3 shade;
out vec4 color;
void main() {
    color.rgb = shade;
}
// < hint "`color.a` is unset": unwritten-output
// < fix "Start with `color.a = 1.0;` (changes": { color.a = 1.0; color.rgb
