#version 450

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

layout(location = 0) out vec3 viewPosition;
layout(location = 1) out vec3 viewNormal;

layout(std140, binding = 0) uniform Camera {
    mat4 modelView;
    mat4 projection;
};

void main() {
    viewPosition = (modelView * vec4(position, 1.0)).xyz;
    viewNormal = mat3(modelView) * normal;
    gl_Position = projection * vec4(viewPosition, 1.0);
}
