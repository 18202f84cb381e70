#version 450
flat out Flat { int id; } a;
// < finding "`flat` cannot be put on a block": invalid-qualifier
centroid out Centroid { vec2 uv; } b;
// < finding "`centroid` cannot be put on a block": invalid-qualifier
invariant out Invariant { vec4 p; } c;
// < finding "`invariant` cannot be put on a block": invalid-qualifier
out Members { flat int id; centroid vec2 uv; invariant vec4 p; } d;
uniform flat;
//      ^ finding "`flat` cannot be put on a declaration of defaults": invalid-qualifier
readonly in;
// < finding "`readonly` cannot be put on a declaration of defaults": invalid-qualifier
layout(binding = 3) uniform;
//     ^ finding "`binding` cannot be put on a lone `uniform`": invalid-qualifier
layout(std140, row_major) uniform;
layout(location = 8, component = 0) out vec2 uv;
layout(location = 8, component = 2) out int id;
//                                          ^ finding "location 8 is shared with `uv`, so it needs the same kind of number and the same interpolation": invalid-layout
layout(location = 9, component = 0) out vec2 near;
layout(location = 9, component = 2) flat out float far;
//                                                 ^ finding "location 9 is shared with `near`, so it needs the same kind of number and the same interpolation": invalid-layout
layout(location = 10, component = 0) flat out int signedPart;
layout(location = 10, component = 1) flat out uint unsignedPart;
void clear(layout(r32f) image2D target) {}
//                ^ finding "`r32f` cannot be put on a parameter": invalid-qualifier
void main() {}
