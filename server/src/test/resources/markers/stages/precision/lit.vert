#version 300 es
struct Light { highp vec3 place; vec3 tint; };
struct Fog { mediump float density; };
uniform Light lights[2];
uniform Fog fog;
out vec3 toLight;
void place() { toLight.xy = lights[0].place.xy; }
void main() {
    place();
    gl_Position = vec4(lights[1].tint, fog.density);
}
