#version 330
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {
    gl_ClipDistance = gl_in[0].gl_ClipDistance;
//  ^ finding "whose size is declared": nonconforming
    EmitVertex();
}
