#version 330
in vec4 packed1, spare;
//      ^ warning "is read in `.z`, which is never written by leaf.vert": stage-mismatch
in vec2 sometimes, matched;
//      ^ warning "is not always written": stage-mismatch
out vec4 color;
void main() {
    vec4 copy = spare;
    color = packed1 + vec4(copy.xy, sometimes);
    if (color.z > 0.0) color.xy = matched;
}
