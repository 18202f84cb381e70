#version 300 es
precision mediump float;
struct Light { highp vec3 place; vec3 tint; };
struct Fog { float density; };
uniform Light lights[2];
//            ^ warning "`lights.tint` is `mediump` here": precision-mismatch
uniform Fog fog;
in vec3 toLight;
//      ^ warning "`.z`, which is never written": stage-mismatch
out vec4 color;
void main() { color = vec4(lights[0].tint * toLight, fog.density); }
