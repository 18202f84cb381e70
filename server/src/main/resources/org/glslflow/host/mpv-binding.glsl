// The texture NAME itself. Multiply what it gives by `NAME_mul`.
uniform sampler2D NAME_raw;
// This pixel's position in NAME, from (0, 0) to (1, 1).
in vec2 NAME_pos;
// The size of NAME in pixels.
uniform vec2 NAME_size;
// The size of one pixel of NAME, in the units of `NAME_pos`.
uniform vec2 NAME_pt;
// The offset of NAME in pixels.
uniform vec2 NAME_off;
// The rotation of NAME.
uniform mat2 NAME_rot;
// What scales the raw values of NAME into the usual range.
uniform float NAME_mul;
// The color of NAME at a position.
vec4 NAME_tex(vec2 position);
// The color of NAME at an offset from this pixel.
vec4 NAME_texOff(vec2 pixels);
// The color of NAME at the same offset along both axes.
vec4 NAME_texOff(float pixels);
// One component of the four pixels of NAME around a position.
vec4 NAME_gather(vec2 position, int component);
// The position in NAME of a compute invocation's pixel.
vec2 NAME_map(ivec2 id);
