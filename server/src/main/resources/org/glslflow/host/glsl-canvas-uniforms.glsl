// The canvas's width and height in pixels.
uniform vec2 u_resolution;
// Seconds since the shader was loaded.
uniform float u_time;
// Seconds that the last frame took.
uniform float u_delta;
// Where the mouse is, in pixels from the bottom left.
uniform vec2 u_mouse;
// The year, the month, the day, and the seconds since midnight.
uniform vec4 u_date;
// One of the pictures that the shader is played with.
uniform sampler2D u_tex0, u_tex1;
// The size of that picture in pixels.
uniform vec2 u_tex0Resolution, u_tex1Resolution;
// What the text under `#ifdef BUFFER_` and this number drew.
uniform sampler2D u_buffer0, u_buffer1, u_buffer2, u_buffer3;
