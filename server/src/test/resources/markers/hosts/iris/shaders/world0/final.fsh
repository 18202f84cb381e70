#version 330 compatibility
uniform float rainStrength;
//               ^ completion: rainStrength
//               ^ not completion: renderStage
//               ^ item "rainStrength": How hard it rains
uniform vec3 sunPosition;
//       ^ item "viewWidth": float viewWidth
void main() { gl_FragData[0] = vec4(sunPosition, rainStrength); }
//                                  ^ hover: Its position in view space
