const material = new THREE.ShaderMaterial({
  vertexShader: /* glsl */ `
    void main() {
      vec3 moved = normal * ${strength}.0;
      vec3 copy = position;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(copy + moved, 1.0);
//                                                            ^ hover: Copy of
    }`,
});
