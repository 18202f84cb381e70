#version 450
#include "util.inc"
//       ^ finding: unresolved-include
#include_optional "user.inc"
#pragma stage vertex
void main() { gl_Position = vec4(1.0); }
#pragma stage fragment
layout(location = 0) out vec4 result;
void main() { result = vec4(twice(1.0)); }
