#version 450
layout(binding = 0, offset = 4) uniform atomic_uint first;
layout(binding = 0) uniform atomic_uint next[2];
layout(binding = 0, offset = 12) uniform atomic_uint inside;
//                                                   ^ finding "`inside` overlaps the counter `next`, at offset 12": invalid-layout
layout(binding = 0, offset = 0) uniform atomic_uint before;
layout(binding = 0, offset = 32) uniform atomic_uint;
layout(binding = 0) uniform atomic_uint afterDefault;
layout(binding = 0, offset = 32) uniform atomic_uint again;
//                                                   ^ finding "`again` overlaps the counter `afterDefault`, at offset 32": invalid-layout
uniform atomic_uint unbound;
//                  ^ finding "an atomic counter needs a `binding`": missing-qualifier
layout(binding = 0, offset = 64) uniform atomic_uint unsized[];
//                                                   ^ finding "this array needs a size": unsized-array
layout(binding = 0, offset = 128, location = 1) uniform atomic_uint located;
//                                ^ finding "`location` is not for atomic counters": invalid-layout
void main() {}
