#version 450

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texCoord;
layout(location = 0) out vec2 uv;

layout(std140, binding = 0) uniform Camera {
    mat4 viewProjection;
};

void main() {
    uv = texCoord;
    gl_Position = viewProjection * vec4(position, 1.0);$0
}
