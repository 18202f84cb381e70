#version 450
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;

struct Pair { vec2 a; float b; };

layout(std140, binding = 0) uniform Padded {
    float first;
    vec3 second;
//       ^ hover: Offset 16, size 12 bytes (std140)
    float third;
//        ^ hover: Offset 28, size 4
    float list[2];
//        ^ hover: Offset 32, size 32, stride 16
    mat2x3 columns;
//         ^ hover: Offset 64, size 32, stride 16
    layout(row_major) mat2x3 rows;
//                           ^ hover: Offset 96, size 48, stride 16
    Pair pair;
//       ^ hover: Offset 144, size 16
    layout(offset = 256) bool flag;
//                            ^ hover: Offset 256, size 4
};

layout(std430) buffer;
layout(binding = 1) buffer Tight {
    float list[3];
    dvec3 wide;
//        ^ hover: Offset 32, size 24 bytes (std430)
    vec3 rest[];
//       ^ hover: Offset 64, stride 16
} tight;

layout(scalar, binding = 2) buffer Packed {
    float first;
    vec3 second;
    Pair pairs[2];
//       ^ hover: Offset 16, size 24, stride 12 bytes (scalar)
} packed;

layout(binding = 3) uniform Unstated { vec2 loose; };
//                                          ^ hover: only if the block asks for it

void main() {
    packed.second = second + tight.rest[0];
//         ^ hover: Offset 4, size 12 bytes (scalar)
//                  ^ hover: Offset 16
}
