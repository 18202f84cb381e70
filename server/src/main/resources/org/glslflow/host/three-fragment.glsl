// Applies the renderer's tone mapping, under `TONE_MAPPING`.
vec3 toneMapping(vec3 color);
// The renderer's exposure, under `TONE_MAPPING`.
uniform float toneMappingExposure;
// Converts a linear color to the output's color space.
vec4 linearToOutputTexel(vec4 value);
// Decodes an sRGB color to linear light.
vec4 sRGBTransferEOTF(vec4 value);
// Encodes linear light as sRGB.
vec4 sRGBTransferOETF(vec4 value);
// Gives a linear color back as it is.
vec4 LinearTransferOETF(vec4 value);
// How bright a linear color looks.
float luminance(const in vec3 rgb);
