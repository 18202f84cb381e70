#version 450
layout(points) in;
layout(line_strip, max_vertices = 2) out;
layout(location = 0) out float shade;

void emit() { EmitVertex(); }

void main() {
    shade = 0.0;
    gl_Position = gl_in[0].gl_Position;
    EmitVertex();
    shade = 0.5;
//  ^ finding: dead-assignment
    shade = 1.0;
    gl_Position = -gl_in[0].gl_Position;
    emit();
    shade = 0.0;
}
