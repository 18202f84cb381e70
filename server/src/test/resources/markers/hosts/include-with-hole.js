export default /* glsl */ `
#include "${folder}/noise.glsl"
//       ^ no finding
void main() { gl_FragColor = vec4(noise()); }`;
