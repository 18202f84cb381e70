#version 450
layout(locaton = 0) in vec3 position;
//     ^ finding "not a layout qualifier": unknown-name
layout(location) in vec3 normal;
//     ^ finding "needs a value": invalid-layout
layout(location = 0) out mat2 basis;
layout(location = 1) out float depth;
//                             ^ finding "location 1 is already used by `basis`": invalid-layout
layout(location = 2, component = 2) out vec3 tint;
//                   ^ finding "leaves no room": invalid-layout
layout(std140) in vec2 uv;
//     ^ finding "`std140` cannot be put on": invalid-qualifier
layout(binding = 0) uniform float gain;
//     ^ finding "blocks and opaque types": invalid-layout
layout(r32i) uniform image2D canvas;
//     ^ finding "does not suit": invalid-layout
uniform image2D bare;
//              ^ finding "a format": missing-qualifier
layout(std140) uniform Camera {
    mat3 view;
    layout(offset = 32) vec4 eye;
//         ^ finding "at least 48": invalid-layout
    layout(align = 12) float near;
//         ^ finding "a power of two": invalid-layout
    sampler2D sky;
//            ^ finding "a member of a block": invalid-type
};
uniform Camera { float far; };
//      ^ finding "`Camera`": redefinition
buffer Items { float items[][]; };
//                   ^ finding "needs a size": unsized-array
in Vertex { vec3 p; } vertex;
// ^ finding "`in` blocks": unavailable
out gl_PerVertex { vec4 gl_Position; };
void main() {
    gl_PointSize = 1.0;
//  ^ finding "left out when `gl_PerVertex` was redeclared": unavailable
}
