export const start = /* glsl */`
void main() {
    float fade = 0.5;
//        ^ no finding
`;
export const end = /* glsl */`
    gl_FragColor = vec4(fade);
}
`;
