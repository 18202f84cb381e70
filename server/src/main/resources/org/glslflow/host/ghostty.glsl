// The cursor in pixels: `xy` is its top left corner, and `zw` its width and height.
uniform vec4 iCurrentCursor;
// `iCurrentCursor` as it was before the cursor last changed.
uniform vec4 iPreviousCursor;
// The cursor's color.
uniform vec4 iCurrentCursorColor;
// The cursor's color before it last changed.
uniform vec4 iPreviousCursorColor;
// `iTime` when the cursor last moved or changed color.
uniform float iTimeCursorChange;
// `iTime` when the terminal last gained focus.
uniform float iTimeFocus;
// 1 while the terminal has focus, else 0.
uniform int iFocus;
// The terminal's colors.
uniform vec3 iPalette[256];
// The terminal's background color.
uniform vec3 iBackgroundColor;
// The color of the terminal's text.
uniform vec3 iForegroundColor;
