void mainImage(out vec4 color, in vec2 pixel) {
    vec2 uv = pixel / iResolution.xy;
//                    ^ hover: uniform vec3 iResolution
//                    ^ hover: The viewport's width and height
//                    ^ no definition
    color = texture(iChannel0, uv) + texture(iChannel1, uv.xyx) + fromTheCommonTab(uv);
    color *= sin(iTmie);
//               ^ finding "did you mean `iTime`": possible-typo
//               ^ fix "Change to": sin(iTime)
//               ^ completion: iTime

}

float broken() {
    return texture(iChannel0, iResolution.xy);
//         ^ finding: type-mismatch
}
