export const start = /* glsl */`
void main() {
    float fade = 0.5;
//        ^ no finding
`;
export const end = /* glsl */`
    gl_FragColor = vec4(fade);
}
`;
export const otherwise = /* glsl */`
    } else { fade = 1.0; }
`;
export const further = /* glsl */`
    else if (mode == 2) { fade = 0.0; }
`;
export const expression = /* glsl */`vec3(1.0, 0.0, 0.0) * fade`;
export const slip = /* glsl */`
float pick(bool first) {
    if (first) { return 0.0; }; else { return 1.0; }
//                              ^ finding: syntax
}
`;
export const cases = /* glsl */`
    case 1: fade = 0.0; break;
    case 2: { fade = 0.5; break; }
`;
export const firstParameters = /* glsl */`
    uniform float gain;
    vec3 shade(vec3 normal,
`;
export const lastParameters = /* glsl */`
    float roughness) { return vec3(roughness); }
`;
export const wholeSwitch = /* glsl */`
    switch (mode) { case 1: fade = 0.0 break; }
//                                     ^ finding: syntax
`;
