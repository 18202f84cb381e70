import * as THREE from "three";
export const material = new THREE.ShaderMaterial({
  defines: { GAIN: "2.0" },
  vertexShader: `
    #include <common>
    varying vec2 st;
    void main() {
      st = uv * twice(GAIN) * color.x;
//              ^ definition: @twice
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      gl_Position.w *= 2;
//    ^ finding: type-mismatch
    }`,
  fragmentShader: `
    uniform sampler2D map;
    varying vec2 st;
    void main() {
      gl_FragColor = viewMatrix[0] * texture2D(map, st) * texture(map, st);
      gl_FragColor += modelViewMatrix[0];
//                    ^ finding: unknown-name
    }`,
});
export const raw = new Other({
  fragmentShader: /* glsl */ `
    #include <not_a_chunk>
//           ^ finding: unresolved-include
    void main() { gl_FragColor = fromTheChunk; }`,
});
export const counted = new THREE.ShaderMaterial({
  defines: { steps: 8, "numLights": 2 },
  uniforms: { gain: { value: 1 } },
  fragmentShader: `
    void main() {
      gl_FragColor = vec4(steps, numLights, late, later);
      gl_FragColor *= gain;
//                    ^ finding: unknown-name
    }`,
});
counted.defines.late = 1;
counted.defines["later"] = 2;
