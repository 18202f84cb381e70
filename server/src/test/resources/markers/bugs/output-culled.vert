#version 330
in vec4 position;
out vec2 uv;
void main() {
    if (position.w == 0.0) { gl_Position = vec4(0.0); return; }
//                                                    ^ no finding
    gl_Position = position;
    uv = position.xy;
}
