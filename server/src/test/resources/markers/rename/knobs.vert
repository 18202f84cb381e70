#version 330
#ifdef SHARE
#define EXPORT out
#define highp
//      ^ rename "exact": refused: `highp` is a keyword wherever it is not a macro
#else
#define EXPORT
#endif
EXPORT float depth;
//           ^ rename "far": confirm: The host program may refer to `depth`
highp float own;
//          ^ not rename "mine": confirm
void main() {
    depth = own = float(gl_VertexID);
    gl_Position = vec4(depth + own);
}
