const waves = /* glsl */ `
uniform float target; // rename here
void main() { gl_FragColor = vec4(target); }`;
const sky = /* glsl */ `
uniform float target; // stays
void main() { gl_FragColor = vec4(1.0); }`;
const water = new Material({
  uniforms: { target: { value: 0 } },
  fragmentShader: waves,
});
const air = new Material({
  uniforms: { target: { value: 0 } }, // stays
  fragmentShader: sky,
});
function tick(time) {
  water.uniforms.target.value = time;
  air.uniforms.target.value = time; // stays
  camera.target = time; // stays
}
