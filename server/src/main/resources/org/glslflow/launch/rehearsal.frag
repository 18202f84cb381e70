#version 450
#define STEPS 4
#define SQUARE(x) ((x) * (x))
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;
layout(std140, binding = 1) uniform Params { vec4 tint; float time; };
struct Light { vec3 direction; vec3 color; };

// Uses a little of everything, so that the classes which handle it are loaded.
float shade(Light light, vec3 normal, out float rim) {
    const float weights[2] = float[](0.25, 0.75);
    rim = pow(1.0 - abs(normal.z), 2.0) * weights[1];
#ifdef FLAT
    return 1.0;
#else
    return max(dot(normal, light.direction), 0.0);
#endif
}

void main() {
    vec3 base = texture(image, uv).rgb;
    vec3 copy = base.zyx;
    float unused = time;
    float sum = time;
    sum = 0.0;
    for (int i = 0; i < STEPS; i++) {

        sum += sin(SQUARE(float(i)) + (mat2(0.8, 0.6, -0.6, 0.8) * uv).x);
        if (sum > 2.0 && !(uv.x < 0.5)) break;
    }
    switch (int(sum)) {
        case 0: discard;
        default: sum = sum > 1.0 ? fwidth(sum) : clamp(sum, 0.0, 1.0);
    }
    float rim;
    float lit = shade(Light(normalize(vec3(1, 2, 3)), tint.rgb), copy, rim);
    color = vec4(copy * lit + rim, sum);
}
