#version 450
layout(vertices = 3) out;
flat patch out int id;
// < finding "`flat` cannot be put on a `patch` variable": invalid-qualifier
patch out Patch { float level; } perPatch;
void main() {
    barrier();
    gl_InvocationID > 0 ? barrier() : memoryBarrier();
//                        ^ finding "`barrier` can only be called in `main`, outside control flow and before any `return`": misplaced-call
}
