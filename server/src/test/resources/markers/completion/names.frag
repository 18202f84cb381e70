#version 330
uniform vec3 lightColor;
uniform float lightPower;
struct Lens { float focus; };
#define LIMIT 4
float lit(vec3 normal, float bias) { return normal.x + bias; }

float ranked(float lift) {
    vec3 light = lightColor;
    vec3 a = light;
//             ^ completion: light, lightColor, lift, lightPower, lit, LIMIT
//             ^ not completion: later
    float b = lit(a, lightPower);
//                     ^ completion: lift, lightPower, light
//                     ^ item "lit": float lit(vec3 normal, float bias)
    {
        float inner = b;
//              ^ no completion
        b += inner;
    }
    b += inversesqrt(b);
//         ^ completion: inversesqrt
//         ^ not completion: inner, interpolateAtSample
//         ^ item "inversesqrt": inversesqrt.xhtml
    b += gl_FragCoord.x;
//          ^ completion: gl_FragCoord
//          ^ not completion: gl_Position, gl_SampleID
    // In a comment, li
//                     ^ no completion
    b += 1.0;
//         ^ no completion
    return b;
//     ^ completion: return
}

float later(vec2 coord) {
    return coord.x;
//             ^ completion: coord, gl_FragCoord
}

out vec4 color;
void main() { color = vec4(ranked(later(vec2(0.0)))); }
