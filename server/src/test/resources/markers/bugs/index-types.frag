#version 450
layout(location = 0) in vec4 p;
layout(location = 0) out float sum;
void main() {
    int t[4] = int[4](1, 2, 3, 4);
    vec3 q = p.xyz;
    sum = 0.0;
    for (int i = 0; i <= 4; i++) {
        sum += p.xy[i];
//                  ^ warning "the indices of a `vec2` go from 0 to 1": index-out-of-range
        sum += t[i];
//               ^ warning "the indices of an `int[4]` go from 0 to 3": index-out-of-range
        q.zx[i] = sum;
//           ^ warning "the indices of a `vec2` go from 0 to 1": index-out-of-range
        sum += (q * 2.0).zyx[i];
//                           ^ warning "the indices of a `vec3` go from 0 to 2": index-out-of-range
    }
}
