// The condition marks these as the player's settings.
#if 1
// The game's version: 12101 is 1.21.1.
#define MC_VERSION 12101
// The OpenGL version: 460 is 4.6.
#define MC_GL_VERSION 460
// The highest GLSL version of the driver.
#define MC_GLSL_VERSION 460
// The scale at which the world is drawn.
#define MC_RENDER_QUALITY 1.0
// The scale of the shadow map.
#define MC_SHADOW_QUALITY 1.0
// What the depth of the player's hand is multiplied by.
#define MC_HAND_DEPTH 0.125
// Defined by Iris, and not by OptiFine.
#define IS_IRIS
// Iris's version: 10800 is 1.8.0.
#define IRIS_VERSION 10800
// Defined while normal maps are on.
#define MC_NORMAL_MAP
// Defined while specular maps are on.
#define MC_SPECULAR_MAP
#endif
