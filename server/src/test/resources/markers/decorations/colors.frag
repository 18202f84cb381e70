#version 450
layout(location = 0) out vec4 fragColor;
#define SKY_BLUE vec3(0.2, 0.6, 1.0)
//               ^ color = #3399ffff
const vec3 lightDir = vec3(0.0, 1.0, 0.0);
//                    ^ no color
const vec3 tooBrightColor = vec3(2.0, 1.0, 0.0);
//                          ^ no color

vec3 fogColor() {
    return vec3(.5);
//         ^ color = #808080ff
//         ^ color "#ff8000ff" = vec3(1.0, .5, 0.0)
}

void main() {
    fragColor = mix(vec4(1, 0, 0, 0.5), vec4(fogColor(), 1.0), dot(lightDir, vec3(0.3, 0.6, 0.1)));
//                  ^ color = #ff000080
//                  ^ color "#ff330080" = vec4(1, 0.2, 0, 0.5)
//                                                                           ^ no color
}
