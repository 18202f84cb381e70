#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_spirv_intrinsics : require
coopmat<spirv_type(capabilities = [9], id = 22, 16), gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> tile;
shared coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> staged;
//                                                             ^ finding "a variable that is `shared` cannot be of type `coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>`": invalid-type
void main() {}
