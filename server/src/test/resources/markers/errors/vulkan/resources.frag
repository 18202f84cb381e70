#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform atomic_uint hits;
//                                      ^ finding "atomic counters": unavailable
layout(binding = 1) uniform texture2D image;
layout(binding = 2) uniform sampler state;
layout(binding = 3) uniform sampler2D images[];
layout(push_constant) uniform Frame { float time; } frames[2];
//     ^ finding "`push_constant` is not for an array of blocks": invalid-layout
layout(push_constant) uniform Second { float more; };
//     ^ finding "`push_constant` is for one block only, and `Frame` has it": invalid-layout
layout(constant_id = 1) const int SLOT = 4;
layout(constant_id = 1) const int OTHER = 5;
//     ^ finding "`constant_id` 1 is already used by `SLOT`": invalid-layout
layout(binding = SLOT) uniform sampler2D moved;
//     ^ finding "`binding` cannot depend on a specialization constant": invalid-layout
layout(location = 0) flat in int material;
layout(location = 1) in Varyings { nonuniformEXT float member; };
//                                 ^ finding "`nonuniformEXT` cannot be put on a member of a block": invalid-qualifier
layout(location = 0) out vec4 color;
vec4 fetch(sampler2D both) { return texture(both, vec2(0.5)); }
void main() {
    const int index = nonuniformEXT(material);
    color = fetch(images[index]) + texture(sampler2D(image, state), vec2(0.5));
    color += fetch(sampler2D(image, state));
//                 ^ finding "a sampler that is made here can only be passed straight to a built-in function": invalid-argument
}
