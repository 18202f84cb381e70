// Defined by the extension, and not by the site.
#define SHADER_TOY
// An older name of `iTime`.
#define iGlobalTime iTime
// An older name of `iFrame`.
#define iGlobalFrame iFrame
// A `vec3` that is edited with a color picker.
#define color3 vec3
// The output, in whichever version of WebGL.
#define GLSL_FRAGCOLOR gl_FragColor
// Each channel's size in pixels.
uniform vec3 iChannelResolution[10];
// 1 for each mouse button that is down: `x` is the left one, and `y` the right.
uniform vec4 iMouseButton;
// The camera that `#iFirstPersonControls` moves; else the identity.
uniform mat4 iViewMatrix;
// The state of the keys, one column for each.
uniform sampler2D iKeyboard;
