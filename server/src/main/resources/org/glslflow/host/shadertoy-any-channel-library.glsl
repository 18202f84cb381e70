// A channel that is read with three coordinates is given a flat picture too, wrapped around as a panorama.
vec2 glslflow_panorama(vec3 P) {
    return 0.5 + vec2(atan(P.z, P.x + 1e-20) / 6.2831853, atan(P.y, length(P.xz) + 1e-20) / 3.1415927);
}
vec4 textureLod(sampler2D channel, vec3 P, float lod) { return textureLod(channel, glslflow_panorama(P), lod); }
vec4 texture(sampler2D channel, vec3 P) { return textureLod(channel, glslflow_panorama(P), 0.0); }
vec4 texture(sampler2D channel, vec3 P, float bias) { return textureLod(channel, glslflow_panorama(P), bias); }
