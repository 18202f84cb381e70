#version 450
layout(points) in;
layout(points, max_vertices = 1) out;
layout(location = 0) out float view;
void main() { view = 1.0; EmitVertex(); }
