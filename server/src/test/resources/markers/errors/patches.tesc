#version 400
layout(vertices = 3) out;
layout(vertices = 4) out;
//     ^ finding "conflicts with the earlier `vertices = 3`": invalid-qualifier
in vec2 uv;
//      ^ finding "must be an array": invalid-array
out vec2 st[];
out vec2 pq[5];
//       ^ finding "for 5 vertices": invalid-array
void main() {
    st[gl_InvocationID] = vec2(gl_in.length());
    st[0] = vec2(0);
//     ^ finding "`gl_InvocationID`": not-assignable
    if (gl_InvocationID == 0) barrier();
//                            ^ finding "outside control flow": misplaced-call
}
