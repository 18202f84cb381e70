#version 450
#ifdef DEBUG
//          ^ no completion
#endif
uniform float colorScale, color;
//                            ^ no completion
out vec2 result;

void main() {
    vec2 colorful = vec2(colorScale, 1.0), col = vec2(color);
//                                           ^ no completion
//                                                         ^ completion: color, colorful
    result = colorful + col;
}
