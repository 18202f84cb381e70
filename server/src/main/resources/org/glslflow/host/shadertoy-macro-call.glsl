#ifdef mainImage
out vec4 glslflow_output;
void main() {
    vec4 glslflow_pixel = vec4(0.0, 0.0, 0.0, 1.0);
    mainImage(glslflow_pixel, gl_FragCoord.xy);
    glslflow_output = glslflow_pixel;
}
#endif
