// The size of the video in pixels, after cropping.
uniform vec2 input_size;
// The size in pixels at which the video is shown.
uniform vec2 target_size;
// The offset in pixels that cropping and earlier passes have added.
uniform vec2 tex_offset;
// A count of the frames drawn.
uniform int frame;
// A number from 0.0 to 1.0 that changes with each frame.
uniform float random;
// Converts a color from the video's transfer curve to linear light.
vec4 linearize(vec4 color);
// Converts a color from linear light to the video's transfer curve.
vec4 delinearize(vec4 color);
