#version 450
#extension GL_KHR_shader_subgroup_vote : enable
#extension GL_KHR_shader_subgroup_ballot : enable
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int id;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;
layout(std140, binding = 1) uniform U { int count; bool flag; };
    float edge(float x) { return fwidth(x); }
//                               ^ finding: divergent-derivative
float fine(float x) { return fwidth(x); }
float param(bool c, float x) { if (c) return dFdx(x); return 0.0; }
    float param2(bool c, float x) { if (c) return dFdx(x); return 0.0; }
//                                                ^ finding: divergent-derivative
    float earlyRet(float x) { if (x > 0.5) return 0.0; return dFdy(x); }
//                                                            ^ finding: divergent-derivative
float returns(float x) { if (x > 0.5) return 0.0; return 1.0; }
void clip(float x) { if (x < 0.0) discard; }
void main() {
    color = vec4(0.0);
    if (flag) color.x += dFdx(uv.x);
    if (id > 0) color.x += dFdx(uv.x);
    if (gl_FrontFacing) color.x += dFdx(uv.x);
    for (int i = 0; i < count; i++) color.x += dFdx(uv.x);
    if (uv.x > 0.5) color.y += edge(uv.x);
    color.y += fine(uv.x) + param(flag, uv.x) + param2(uv.x > 0.0, uv.x) + earlyRet(uv.x) + returns(uv.y);
    color.y += dFdx(uv.y);
        for (int i = 0; i < 4; i++) { color.z += dFdx(uv.x); if (uv.x > float(i)) break; }
//                                               ^ finding: divergent-derivative
    for (int i = 0; i < 4; i++) { color.z += dFdx(uv.x); if (uv.x > float(i)) continue; color.x += 1.0; }
        for (int i = 0; i < 4; i++) { if (uv.x > float(i)) continue; color.z += dFdx(uv.x); }
//                                                                              ^ finding: divergent-derivative
        color.z += uv.x > 0.5 ? dFdx(uv.x) : 0.0;
//                              ^ finding: divergent-derivative
        if (uv.x > 0.5 && dFdx(uv.x) > 0.0) color.x += 1.0;
//                        ^ finding: divergent-derivative
    if (dFdx(uv.x) > 0.0) color.x += 1.0;
    int m = 0; if (uv.y > 0.5) m = 1;
        if (m == 1) color.w += fwidthFine(uv.x);
//                             ^ finding: divergent-derivative
        switch (int(uv.x)) { case 0: color.w += dFdxCoarse(uv.x); break; }
//                                              ^ finding: divergent-derivative
    if (subgroupAny(uv.x > 0.5)) color.w += dFdx(uv.x);
    if (subgroupBroadcastFirst(uv.x) > 0.5) color.w += dFdx(uv.x);
    if (uv.x > 0.5) color += texture(image, uv) + textureLod(image, uv, 0.0);
    if (textureSize(image, 0).x > 4) color.w += dFdx(uv.x);
    if (texelFetch(image, ivec2(0), 0).x > 0.5) color.w += dFdx(uv.x);
        if (gl_FragCoord.x > 4.0) color.w += dFdx(uv.x);
//                                           ^ finding: divergent-derivative
    if (flag) discard;
    color.w += dFdx(uv.x);
    clip(uv.x);
        color.w += dFdx(uv.x);
//                 ^ finding: divergent-derivative
}
