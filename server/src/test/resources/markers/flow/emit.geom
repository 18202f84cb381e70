#version 450
layout(triangles) in;
layout(triangle_strip, max_vertices = 6) out;
layout(location = 0) in vec3 n[];
layout(location = 0) out vec3 o;
void emit() { EmitVertex(); }
void main() {
    o = n[0]; gl_Position = gl_in[0].gl_Position;
    vec3 kept = o;
    EmitVertex();
        o = kept;
//          ^ fix "Apply copy propagation": o = n[0]; gl_Position = vec4(1.0)
    gl_Position = vec4(1.0); emit();
    o = n[1] * 2.0; vec3 k2 = o; emit();
        o = n[2];
//      ^ finding: dead-assignment
        o = k2;
//          ^ no fix "Apply copy propagation"
    EmitVertex();
    EndPrimitive();
}
