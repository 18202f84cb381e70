#version 450
struct Ray { vec3 origin; float reach; };
#define SCALE(value, by) ((value) * (by))
// Blends by a weight.
float blend(float a, float b) { return a + b; }
vec2 blend(vec2 a, vec2 b, float weight) { return mix(a, b, weight); }
//         ^ no signature
layout(location = 0) out vec4 color;

void main() {
    color.x = blend(1.0, max(2.0, 3.0));
//                  ^ signature = float blend([float a], float b) Blends by a weight.
//                                ^ signature: float max(float x, [float y])
//                                    ^ signature: float blend(float a, [float b])
//                                     ^ no signature
    color.yz = blend(color.xx, (color.xx + 1.0), SCALE(0.5, 2.0));
//                                         ^ signature = vec2 blend(vec2 a, [vec2 b], float weight)
//                                                          ^ signature = SCALE(value, [by])
    color.w = Ray(vec3(color.xy, 1.0), 2.0).reach;
//                               ^ signature = vec3(vec2 xy, [float z])
//                                     ^ signature = Ray(vec3 origin, [float reach])
}
