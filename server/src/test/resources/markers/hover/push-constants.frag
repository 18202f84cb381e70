#version 450
layout(std140) uniform;
layout(push_constant) uniform P { float a[2]; float b; };
//                                                  ^ hover: Offset 8, size 4 bytes (std430)
layout(binding = 0) uniform U { float c[2]; float d; ivec2 e; uvec2 f; };
//                                                ^ hover: Offset 32
layout(location = 0) out vec4 color;

void main() {
    color = vec4(b + d, e.y, f.y, gl_SampleID);
//                        ^ hover: Swizzle of an `ivec2`
//                             ^ hover: Swizzle of a `uvec2`
//                                ^ hover: Varies
}
