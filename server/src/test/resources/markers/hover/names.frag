#version 450
layout(location = 0) out vec4 color;

/** A lamp, *not* a [link](https://example.com). */
struct Light {
    vec3 direction; // Towards the lamp.
    float power;
};

// Doubles a value.
// ----------------
#define TWICE(x) (2.0 * (x))
//                       ^ no hover
#define GAIN 3.0
#define LOUD TWICE(GAIN)

// Lights a surface.
float shade(Light light, vec3 n);

float shade(Light light, vec3 n) {
//          ^ hover: struct Light { vec3 direction; float power; }
//          ^ hover: A lamp, \*not\* a \[link\](https\://example.com).
    return max(dot(n, light.direction), 0.0) * light.power;
//             ^ hover: float dot(vec3 x, vec3 y)
//             ^ hover: dot.xhtml
//                          ^ hover: vec3 Light.direction
//                          ^ hover: Towards the lamp.
//                    ^ not hover: Lights a surface
}

void main() {
    float level = shade(Light(gl_FragCoord.xyz, LOUD), vec3(1.0));
//                ^ hover: float shade(Light light, vec3 n)
//                ^ hover: Lights a surface.
//                            ^ hover: gl_FragCoord.xhtml
//                                         ^ hover: vec3 xyz
//                                              ^ hover: #define LOUD TWICE(GAIN)
//                                              ^ hover: (2.0 * (3.0))
    color = vec4(TWICE(level));
//               ^ hover: Doubles a value.
//               ^ not hover: ---
//               ^ hover: (2.0 * (level))
//                     ^ hover: float level
#ifdef DEBUG
//     ^ hover: Not defined
    color.r = level;
//            ^ hover: float level
#endif
}
