// The viewport's width and height in pixels, and a pixel's aspect ratio.
uniform vec3 iResolution;
// Seconds since the shader started.
uniform float iTime;
// Seconds that the last frame took.
uniform float iTimeDelta;
// Frames per second.
uniform float iFrameRate;
// The number of this frame, from 0.
uniform int iFrame;
// In pixels: `xy` is where the mouse was last dragged, and `zw` where it was clicked.
uniform vec4 iMouse;
// The year, the month, the day, and the seconds since midnight.
uniform vec4 iDate;
// Sound samples per second.
uniform float iSampleRate;
// How far each channel has played, in seconds.
uniform float iChannelTime[4];
// Each channel's size in pixels.
uniform vec3 iChannelResolution[4];
