// Samples a channel that holds a cube map or a volume.
vec4 texture(sampler2D channel, vec3 P);
// Samples a channel that holds a cube map or a volume.
vec4 texture(sampler2D channel, vec3 P, float bias);
// Samples a channel that holds a cube map or a volume.
vec4 textureLod(sampler2D channel, vec3 P, float lod);
// Samples a channel that holds a cube map or a volume.
vec4 textureGrad(sampler2D channel, vec3 P, vec3 dPdx, vec3 dPdy);
// Reads a texel of a channel that holds a volume.
vec4 texelFetch(sampler2D channel, ivec3 P, int lod);
// Samples a channel that holds a volume.
vec4 textureOffset(sampler2D channel, vec3 P, ivec3 offset);
// Samples a channel that holds a volume.
vec4 textureLodOffset(sampler2D channel, vec3 P, float lod, ivec3 offset);
// Reads a texel of a channel that holds a volume.
vec4 texelFetchOffset(sampler2D channel, ivec3 P, int lod, ivec3 offset);
