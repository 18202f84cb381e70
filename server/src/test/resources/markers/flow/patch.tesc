#version 450
layout(vertices = 3) out;
layout(location = 0) in vec3 n[];
layout(location = 0) out vec3 o[];
layout(location = 1) patch out float p;
void main() {
    o[gl_InvocationID] = n[gl_InvocationID];
    p = 1.0;
    barrier();
    float t = p;
        gl_TessLevelInner[0] = p + t;
//                             ^ no fix "Apply constant propagation"
//                                 ^ no fix "Apply copy propagation"
//                                 ^ no fix "Apply constant propagation"
    barrier();
    p = 2.0;
    int i = gl_InvocationID;
        gl_out[gl_InvocationID].gl_Position = vec4(n[i], 1.0);
//                                                   ^ fix "Apply copy propagation": n[gl_InvocationID], 1.0
}
