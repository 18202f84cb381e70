#version 450
layout(location = 0) in vec2 uv;
layout(location = 1) in float spare;
//                            ^ finding "never used": unused-interface
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;
struct Ray { vec3 from; vec3 towards; };
float blur;

float overwritten(float x) {
    float a = 0.0;
//        ^ finding "overwritten here": dead-assignment
    a = x;
    float b = texture(image, uv).x;
//        ^ finding "`b` is never read": dead-assignment
    if (x > 0.0) b = 1.0; else b = 2.0;
    return a + b;
}

vec2 parts(float x, float idle) {
//                        ^ finding: unused-parameter
    vec3 n;
    n.rg = uv;
    n.b = x;
//  ^ finding "`n.b`": dead-assignment
    Ray ray;
    ray.from = vec3(x);
    ray.towards = vec3(uv, x);
//  ^ finding "`ray.towards`": dead-assignment
    return n.xy + ray.from.xy;
}

float unused(float x) {
    float sum = 0.0;
//        ^ finding "its own next value": unused-variable
    for (int i = 0; i < 4; i++) sum += x;
    if (x > 0.0) {
        float blur = x;
//            ^ finding "hides an outer variable": unused-variable
    }
    return blur;
}

float flow(float x) {
    if (x > 0.0) {
        return 1.0;
        x = 2.0;
//      ^ finding: unreachable-code
    }
    if (x < 0.0) return -1.0;
}
// < finding: missing-return

float opposite(float x) {
    if (x > 0.0) return 1.0;
    else if (x <= 0.0) return -1.0;
}

float uncalled() { return 1.0; }
//    ^ finding: unused-function

void main() {
    blur = uv.x;
    color = vec4(overwritten(uv.x), parts(uv.x, uv.y), unused(uv.y) + flow(uv.x) + opposite(uv.x));
}
