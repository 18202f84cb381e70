// Arcade compiles this as desktop GLSL, which converts integers.
void mainImage(out vec4 color, in vec2 pixel) {
    color = vec4(pixel * 2 / iResolution.xy, 0, 1);
    color = pixel;
//          ^ finding: type-mismatch
}
