float reflected(samplerCube sky, vec3 ray) { return texture(sky, ray).x; }

void mainImage(out vec4 color, in vec2 pixel) {
//   ^ rename "paint": refused
    vec2 uv = pixel / iResolution.xy;
//                    ^ hover: uniform vec3 iResolution
//                    ^ hover: The viewport's width and height
//                    ^ no definition
    color = texture(iChannel0, uv) + texture(iChannel1, uv.xyx) + fromTheCommonTab(uv);
//                                                                ^ finding: unknown-name
    color *= sin(iTmie);
//               ^ finding: unknown-name
//               ^ fix "Change to": sin(iTime)
//               ^ completion: iTime
    ivec3 size = textureSize(iChannel2, 0);
    color += reflected(iChannel1, vec3(size)) + float(HW_PERFORMANCE);
    color = faceforward(color, color, color);
//            ^ completion: faceforward
//            ^ not completion: cubeFaceIndexAMD, gl_HitKindFrontFacingTriangleEXT
    float radius = 1;
//                 ^ finding: type-mismatch
    color += pow(radius, 2) + texture2D(iChannel0, uv);
//           ^ finding: no-matching-overload
//                            ^ finding: unavailable
}
