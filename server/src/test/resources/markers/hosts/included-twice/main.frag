#include "fire.glsl"
#include ":library:ramp.glsl"
//       ^ no finding
float fire(float t) { return t; }
//    ^ finding: redefinition
void main() { gl_FragColor = vec4(fire(0.5) + ramp(0.5)); }
