const shader = /* glsl */ `
  uniform float strength;
  void main() {
    gl_FragColor = vec4(strength * ${scale});
//                         ^ completion: strength, struct
//                      ^ definition = embedded.js:2:17
//                      ^ token = variable uniform
//                      ^ rename "power": uniform float power;
//                      ^ signature: vec4([float
  }
`;
const strength = 1;
//       ^ no completion
//    ^ no hover
