export default /* glsl */ `
void shade() {
    #if LIGHT{i}TYPE == SUN
        float reach = 1.0;
    #endif
    #if LIGHT{i}TYPE == SPOT
        float reach = 2.0;
    #endif
    gl_FragColor = vec4(reach);
//                 ^ no finding
}`;
