#version 450
layout(triangles) in;
layout(points, max_vertices = 1) out;
//                ^ completion = max_vertices
struct Ray { vec3 origin; float reach; };
uniform Ray rays[2];
#define FIRST rays[0]
#define REACH(i) rays[i].reach
//                       ^ completion = origin, reach

void main() {
    vec2 p = FIRST.origin.xy;
//                 ^ completion = origin, reach
//                        ^ completion: xy, x, y, z, xyz, r
//                        ^ not completion: w, xyzw
//                         ^ completion = x, xx, xy, xz, xyz
    gl_Position = gl_in[rays.length()].gl_Position * p.x;
//                           ^ completion = length
//                                     ^ completion: gl_Position, gl_PointSize
    EmitVertex();
}
