#version 450
#extension GL_EXT_demote_to_helper_invocation : enable
#extension GL_EXT_nonuniform_qualifier : enable
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int id;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D images[];
void main() {
    if (uv.x > 0.5) demote;
    color = vec4(dFdx(uv.x));
    int i = nonuniformEXT(id);
        color += texture(images[i], uv);
//                              ^ no fix "Apply copy propagation"
    vec2 p = uv;
        color.xy += interpolateAtCentroid(uv) + p;
//                                              ^ fix "Apply copy propagation": + uv;
    int j = id;
        color += texture(images[nonuniformEXT(j)], uv);
//                                            ^ no fix "Apply copy propagation"
    nonuniformEXT int q = id;
        color += texture(images[q], uv);
//                              ^ no fix "Apply copy propagation"
    bool before = gl_HelperInvocation;
    demote;
        color.x += float(before);
//                       ^ no fix "Apply copy propagation"
}
