#ifndef BRDF_GLSL
#define BRDF_GLSL

const float PI = 3.14159265;

/// How many microfacets face the half vector, by the GGX distribution.
float distribution(float nDotH, float roughness) {
    float alpha = roughness * roughness;
    float d = nDotH * nDotH * (alpha * alpha - 1.0) + 1.0;
    return alpha * alpha / (PI * d * d);
}

/// The share of light that is reflected at an angle, by Schlick's approximation.
vec3 fresnel(vec3 f0, float vDotH) {
    return f0 + (1.0 - f0) * pow(clamp(1.0 - vDotH, 0.0, 1.0), 5.0);
}

#endif
