void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    fragColor = vec4(0.0);
    if (fragCoord.x > 10.0) fragColor.r = fwidth(fragCoord.y);
//                                        ^ finding: divergent-derivative
    if (iTime > 10.0) fragColor.g = fwidth(fragCoord.y);
}
