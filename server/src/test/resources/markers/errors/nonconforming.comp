#version 460
#extension GL_EXT_buffer_reference : require
layout(binding = 0) writeonly buffer Counts { uint counts[]; };
layout(buffer_reference) readonly buffer Table { uint entry; };
layout(binding = 1) uniform Tables { Table table; };
void main() {
    atomicOr(counts[0], 1u);
//           ^ finding "`writeonly` (glslang lets this pass)": nonconforming
    counts[1] *= 2u;
//  ^ finding "`writeonly`": nonconforming
    table.entry = 1u;
//  ^ finding "`readonly`": nonconforming
    counts[counts[0]] = 0u;
//         ^ finding "`writeonly`": nonconforming
    counts[2] = counts[3];
//              ^ finding "`writeonly`": not-readable
}
