#version 120
#extension GL_EXT_gpu_shader4 : require
uniform float scale;
void main() {
    unsigned int steps = unsigned int(scale) + unsigned int(2);
    gl_FragColor = vec4(float(steps));
}
