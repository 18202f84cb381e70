// How far the transition has gone, from 0.0 to 1.0.
uniform float progress;
// The viewport's width divided by its height.
uniform float ratio;
// The color of the outgoing picture at `uv`.
vec4 getFromColor(vec2 uv);
// The color of the incoming picture at `uv`.
vec4 getToColor(vec2 uv);
