#version 120
attribute vec4 p; uniform mat4 m; uniform float w[2];
varying vec4 c; invariant gl_Position;
void main() {
    vec4 q = gl_Vertex;
        gl_Position = m * q;
//                        ^ fix "Apply copy propagation": m * gl_Vertex
        float a[2]; a[0] = w[0]; a[1] = w[1];
//                  ^ fix "Copy the whole array": a = w;
    int j = 1; float s = 2.0; vec3 v = vec3(s);
        c = vec4(v, a[j]);
//               ^ fix "Apply constant propagation": vec4(vec3(2.0), a[j])
        gl_PointSize = 1.0; gl_PointSize = 2.0;
//      ^ finding: dead-assignment
}
