float reach = iResolution.y / 8;
void mainImage(out vec4 color, in vec2 pixel) {
    color = texture2D(iChannel0, pixel) + step(distance(pixel, iCurrentCursor.xy), reach);
    if (iCurrentCursorStyle == CURSORSTYLE_BAR) color.rgb = iSelectionBackgroundColor;
//                                                          ^ hover: The color behind selected text
    color += texture(iChannel1, pixel);
//                   ^ finding: unknown-name
}
