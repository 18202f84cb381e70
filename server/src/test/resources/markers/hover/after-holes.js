const shader = glsl`#version 300 es
precision highp float;
uniform vec3 u;
out vec4 color;
void main() {
    vec3 c = u;
    if (u.x > 0.0) { ${first} } else { ${second} }
    color = vec4(c, 1.0);
//               ^ hover: May be changed by code that is not analysed, at
}`;
