#version 430
const uint EARLY = gl_WorkGroupSize.x;
//                 ^ finding "needs an earlier": invalid-layout
layout(local_size_x = 4) in;
shared float tile[gl_WorkGroupSize.x];
void main() {
    tile[4] = 0.0;
//       ^ finding "`float[4]`": index-out-of-bounds
}
