#version 450
#extension GL_GOOGLE_include_directive : require
// A lit surface in two variants. Click the status bar to switch between them.

#include "include/brdf.glsl"

layout(location = 0) in vec3 viewPosition;
layout(location = 1) in vec3 viewNormal;
layout(location = 0) out vec4 fragColor;

layout(std140, binding = 1) uniform Material {
    vec3 albedo;
    float roughness;
    vec3 toLight;
};

void main() {
    vec3 n = normalize(viewNormal);
    float nDotL = max(dot(n, toLight), 0.0);
    vec3 color = albedo / PI;
#ifdef GLOSSY
    vec3 h = normalize(toLight - normalize(viewPosition));
    color += fresnel(vec3(0.04), dot(toLight, h)) * distribution(max(dot(n, h), 0.0), roughness);
#else
    color *= 1.0 - 0.3 * roughness;
#endif
    fragColor = vec4(color * nDotL, 1.0);
}
