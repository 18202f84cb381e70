#version 310 es
precision highp float;
layout(early_fragment_tests) in;
buffer Cell { float value; } cells[2];
uniform sampler2D image;
uniform int i;
out vec4 color;
void main() {
    gl_FragDepth = 0.5;
//  ^ finding "`gl_FragDepth` cannot be written, because it is tested before the shader runs, under `early_fragment_tests`": not-assignable
    color.x = cells[1].value;
    color.y = cells[i].value;
//                  ^ finding "arrays of buffer blocks with an index that is not constant": unavailable
    color += textureOffset(image, vec2(0.5), ivec2(-8, 7));
    color += textureOffset(image, vec2(0.5), ivec2(8, 0));
//                                           ^ finding "this argument of `textureOffset` must be within `gl_MinProgramTexelOffset` and `gl_MaxProgramTexelOffset`, from -8 to 7": invalid-argument
    color += texelFetchOffset(image, ivec2(0), 0, ivec2(0, -9));
//                                                ^ finding "this argument of `texelFetchOffset` must be within `gl_MinProgramTexelOffset` and `gl_MaxProgramTexelOffset`, from -8 to 7": invalid-argument
    color += textureGatherOffset(image, vec2(0.5), ivec2(20, 0));
}
