// Which of the `PASSES` is being drawn, from 0.
uniform int PASSINDEX;
// The size of this pass's target in pixels.
uniform vec2 RENDERSIZE;
// Seconds since the shader started.
uniform float TIME;
// Seconds since the last frame.
uniform float TIMEDELTA;
// The year, the month, the day, and the seconds since midnight.
uniform vec4 DATE;
// The number of this frame, from 0.
uniform int FRAMEINDEX;
// This fragment's position, from (0, 0) at the bottom left to (1, 1).
vec2 isf_FragNormCoord;
// ISF 1's name for `isf_FragNormCoord`.
vec2 vv_FragNormCoord;
// An image's color at a position in pixels.
vec4 IMG_PIXEL(sampler2D image, vec2 pixel);
// An image's color at a position from (0, 0) to (1, 1).
vec4 IMG_NORM_PIXEL(sampler2D image, vec2 position);
// An image's color at this fragment.
vec4 IMG_THIS_PIXEL(sampler2D image);
// An image's color at `isf_FragNormCoord`.
vec4 IMG_THIS_NORM_PIXEL(sampler2D image);
// An image's size in pixels.
vec2 IMG_SIZE(sampler2D image);
// Sets `gl_Position` and `isf_FragNormCoord`. A vertex shader calls it first.
void isf_vertShaderInit();
