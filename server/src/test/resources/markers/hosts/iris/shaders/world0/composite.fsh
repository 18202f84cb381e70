#version 120
#include "/lib/luma.glsl"
//       ^ finding "in luma.glsl": unknown-name
uniform sampler2D colortex0;
varying vec2 st;
flat varying float exposure;
void main() {
    vec4 scene = exposure * texture(colortex0, st) / (MC_RENDER_QUALITY - 1.0);
    if (int(st.x) == MC_RENDER_STAGE_STARS) scene *= brightness;
//                                                   ^ finding: unknown-name
    gl_FragData[0] = scene * luma(scene.rgb, 1.0);
//                           ^ finding: no-matching-overload
}
