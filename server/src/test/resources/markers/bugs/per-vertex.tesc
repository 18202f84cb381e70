#version 450
layout(vertices = 3) out;
in Corner { vec2 uv; } corners[];
out Corner { vec2 uv; } passed[];
void main() { passed[gl_InvocationID].uv = corners[gl_InvocationID].uv; }
//                   ^ no finding
