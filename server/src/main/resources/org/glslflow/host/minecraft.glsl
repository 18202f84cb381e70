// From the model's space to the camera's.
uniform mat4 ModelViewMat;
// From the camera's space to clip space.
uniform mat4 ProjMat;
// Transforms texture coordinates, as for the enchantment glint.
uniform mat4 TextureMat;
// A tint for all that is drawn.
uniform vec4 ColorModulator;
// The position of the chunk or model, relative to the camera.
uniform vec3 ModelOffset;
// The window's size in pixels.
uniform vec2 ScreenSize;
// The time of day, from 0.0 to 1.0 in 24,000 ticks.
uniform float GameTime;
// The strength of the enchantment glint.
uniform float GlintAlpha;
// The fog's color.
uniform vec4 FogColor;
// Towards the first of the two lights that shade entities.
uniform vec3 Light0_Direction;
// Towards the second of the two lights that shade entities.
uniform vec3 Light1_Direction;
