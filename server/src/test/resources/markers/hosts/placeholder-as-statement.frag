#version 330
${noise};
out vec4 color;
void main() { color = vec4(noise(gl_FragCoord.xy)); }
//                         ^ no finding
