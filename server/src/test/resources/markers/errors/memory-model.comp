#version 460
#extension GL_KHR_memory_scope_semantics : require
shared uint flag;
const int SCOPE = gl_ScopeWorkgroup, SHARED = gl_StorageSemanticsShared;
void main() {
    atomicStore(flag, 1u, SCOPE, SHARED, gl_SemanticsRelease | gl_SemanticsMakeAvailable);
    controlBarrier(SCOPE, SCOPE, 0, 0);
    atomicLoad(flag, SCOPE, SHARED, gl_SemanticsRelease);
//                                  ^ finding "nothing is written": invalid-argument
    atomicAdd(flag, 1u, SCOPE, SHARED, gl_SemanticsAcquire | gl_SemanticsRelease);
//                                     ^ finding "one order only": invalid-argument
    memoryBarrier(SCOPE, gl_SemanticsAcquire, SHARED);
//                       ^ finding "`gl_StorageSemantics` flags": invalid-argument
    memoryBarrier(SCOPE, SHARED, gl_SemanticsRelease | gl_SemanticsMakeVisible);
//                               ^ finding "an acquire": invalid-argument
}
