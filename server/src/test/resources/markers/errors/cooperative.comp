#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_vector : require
layout(constant_id = 0) const int N = 16;
layout(binding = 0) writeonly buffer Results { float results[]; };
#define MATRIX(rows, columns, use) coopmat<float, gl_ScopeSubgroup, rows, columns, use>
layout(constant_id = 1) const int M = 8;
float first(coopvecNV<float, N> v) { return v[0]; }
float first(coopvecNV<float, M> v) { return v[0]; }
void main() {
    first(coopvecNV<float, M>(1.0));
    MATRIX(16, 8, gl_MatrixUseA) a = MATRIX(16, 8, gl_MatrixUseA)(1.0);
    MATRIX(8, N, gl_MatrixUseB) b = MATRIX(8, N, gl_MatrixUseB)(2.0);
    MATRIX(16, 4, gl_MatrixUseAccumulator) c = MATRIX(16, 4, gl_MatrixUseAccumulator)(0.0);
    MATRIX(4, 4, gl_MatrixUseB) small;
    c = -coopMatMulAdd(a, b, c) * 2.0 + c;
    c *= 0.5;
    for (int i = 0; i < c.length(); i++) c[i] += 1.0;
    coopMatStore(c, results, 0, 4, gl_CooperativeMatrixLayoutRowMajor);
    c = coopMatMulAdd(a, small, c);
//                       ^ finding "a matrix with 8 rows": invalid-argument
    c = coopMatMulAdd(c, b, c);
//                    ^ finding "for `gl_MatrixUseA`": invalid-argument
    c = a;
//      ^ finding "found `coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA>`": type-mismatch
    c = c + 1.0;
//      ^ finding "`+` cannot be applied": type-mismatch
    coopmat<float, 16, 16> few;
//  ^ finding "takes 5 arguments": invalid-type
    coopvecNV<float, 3> v = coopvecNV<float, 3>(1.0, 2.0, 3.0);
    v = max(v, tanh(v));
    coopvecNV<float, 4> w = coopvecNV<float, 4>(v);
//                                              ^ finding "cannot be made from": invalid-constructor
}
