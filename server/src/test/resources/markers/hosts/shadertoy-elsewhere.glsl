// Another player hands it the uniforms, and compiles it in a version that is not known.
uniform vec3 iResolution;
void mainImage(out vec4 color, in vec2 pixel) {
    color = vec4(pixel * 2 / iResolution.xy, fromThePlayer, 1);
}
