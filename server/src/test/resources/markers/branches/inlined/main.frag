#version 330
out vec4 color;
void main() {
    vec3 albedo = gl_FragCoord.xyz;
    #include "always.glsl"
#ifdef SNOW
    float cover = albedo.y;
    #include "snow.glsl"
#endif
    color = vec4(albedo, 1.0);
}
