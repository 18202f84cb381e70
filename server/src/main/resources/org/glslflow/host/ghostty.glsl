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
// The color that the terminal's settings give the cursor.
uniform vec3 iCursorColor;
// The color of the text under the cursor.
uniform vec3 iCursorText;
// The color of selected text.
uniform vec3 iSelectionForegroundColor;
// The color behind selected text.
uniform vec3 iSelectionBackgroundColor;
// 1 while the cursor shows, else 0.
uniform int iCursorVisible;
// The cursor's shape: one of the `CURSORSTYLE_` macros.
uniform int iCurrentCursorStyle;
// The cursor's shape before it last changed.
uniform int iPreviousCursorStyle;
#define CURSORSTYLE_BLOCK 0
#define CURSORSTYLE_BLOCK_HOLLOW 1
#define CURSORSTYLE_BAR 2
#define CURSORSTYLE_UNDERLINE 3
#define CURSORSTYLE_LOCK 4
// The terminal's window, or what the shader before this one drew.
uniform sampler2D iChannel0;
#define texture2D texture
