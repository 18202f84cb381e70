#version 330
uniform float time;
in vec3 position;
out vec2 uv;
//       ^ @out
//       ^ definition = @in
//       ^ not rename "coord": confirm
//       ^ rename "coord": in vec2 coord;
out vec3 normal;
out float depth;
out float forgotten;
out Extra { float fog; } extra;
//                ^ rename "haze": in Extra { float haze; };
void main() {
    uv = position.xy * time;
//  ^ @written
//                     ^ rename "clock": color = vec4(uv, clock, fog)
//       ^ rename "place": confirm
    normal = position;
    depth = extra.fog = position.z;
}
