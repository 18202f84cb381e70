#version 120
uniform sampler2D noisetex;
float neverCalled() { return declaredByOtherPrograms; }
//                           ^ finding: unknown-name
void main() { gl_Position = modelViewMatrix * vec4(vaPosition, entityId) + texelFetch2D(noisetex, ivec2(0), 0); }
