vec2 IMG_SIZE(sampler2D image) { return vec2(textureSize(image, 0)); }
vec4 IMG_NORM_PIXEL(sampler2D image, vec2 position) { return texture2D(image, position); }
vec4 IMG_PIXEL(sampler2D image, vec2 pixel) { return texture2D(image, pixel / IMG_SIZE(image)); }
vec4 IMG_THIS_PIXEL(sampler2D image) { return texture2D(image, isf_FragNormCoord); }
vec4 IMG_THIS_NORM_PIXEL(sampler2D image) { return texture2D(image, isf_FragNormCoord); }
