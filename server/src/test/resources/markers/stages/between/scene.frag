#version 450
layout(location = 0) in float view;
//                            ^ no finding
layout(location = 1) in float missing;
//                            ^ finding: stage-mismatch
layout(location = 0) out float color;
void main() { color = view + missing; }
