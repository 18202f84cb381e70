#version 450
layout(location = 0) in vec2 inUv;
//                           ^ @in
//                           ^ definition = @out
//                           ^ references: @out, @written, @in
//                           ^ not rename "uv": outUv
layout(location = 2) in float weight;
//                            ^ finding "location 2 here, but 1": stage-mismatch
layout(location = 5) in vec2 column;
layout(location = 6) flat in int index;
layout(location = 0) out vec4 color;
void main() { color = vec4(inUv, column) * weight * index; }
