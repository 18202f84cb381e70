#version 450
layout(push_constant) uniform Push { float GAIN; } params;
#pragma parameter GAIN "Scanline <b>gain" 1.0 0.0 2.0 0.1
#pragma stage vertex
void main() { gl_Position = vec4(params.GAIN); }
//                                      ^ hover: gain. From 0.0 to 2.0. Starts at 1.0.
//                                      ^ not hover: Scanline <b>
#pragma stage fragment
layout(location = 0) out vec4 color;
void main() { color = vec4(1.0); }
