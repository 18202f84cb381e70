#version 450
layout(location = 0) in vec2 uv;
layout(binding = 0) uniform Block { int mode; };
layout(location = 0) out vec4 branch;
layout(location = 1) out vec4 bothBranches;
layout(location = 3) out vec4 pieces;
layout(location = 4) out vec4 byCallee;

void finish() { byCallee.a = 1.0; }

void main() {
    if (uv.x < 0.0) discard;
    if (uv.y > 0.5) branch = vec4(1.0);
    if (uv.y > 0.5) bothBranches = vec4(1.0); else bothBranches = vec4(0.0);
    pieces.rg = uv;
    pieces.ba = uv;
    byCallee.rgb = vec3(uv, 1.0);
    finish();
}
// < warning "`branch` may be unset": unwritten-output
