#version 330
in vec2 uv;
in vec3 normal, toEye;
in float material, layer;
flat in float flatMaterial;
uniform sampler2D image;
uniform vec4 palette[8];
uniform float k;
out vec4 color;

float square(float x) { return pow(x, 2.0); }
float squareTwice(float x) { return 2.0 * square(x); }
float safeSquare(float x) { return x > 0.0 ? pow(x, 2.0) : 0.0; }
float angle(vec3 a, vec3 b) { return acos(dot(a, b)); }
float fresnel(float cosine) { return pow(1.0 - cosine, 5.0); }
vec3 unit(vec3 v) { return normalize(v); }
void centre(inout vec2 p) { p = p * 2.0 - 1.0; }
int wrap(int i, int n) { return i % n; }
bool isWater(float id) { return id == 8.0; }
vec4 look(int i) { return palette[i]; }
vec3 straight(vec4 c) { return c.rgb / c.a; }

// A fault that a helper has for any argument is reported there alone.
float bell(float x) { return pow(sin(x), 2.0); }
//                           ^ warning: undefined-math
float bellTwice(float x) { return 2.0 * bell(x); }

float powers() {
    float sum = square(uv.x - 0.5);
//        ^ warning "as it is called here": undefined-math
    return sum + square(uv.y - 0.5);
}

float morePowers() {
    float sum = 0.0;
    sum += squareTwice(2.0 * uv.y - 1.0);
//         ^ warning "as it is called here": undefined-math
    sum += square(abs(uv.x - 0.5)) + square(k) + safeSquare(uv.x - 0.5) + bell(k) + bellTwice(k);
    if (uv.x > 0.5) sum += square(uv.x - 0.5);
    vec2 p = uv;
    centre(p);
    return sum + pow(p.x, 4.0);
//               ^ warning: undefined-math
}

float angles() {
    float sum = angle(normalize(normal), normalize(toEye));
//        ^ warning "as it is called here": undefined-math
    sum += asin(dot(unit(normal), unit(toEye)));
//         ^ warning: undefined-math
    sum += fresnel(max(dot(unit(normal), unit(toEye)), 0.0));
//         ^ hint "as it is called here": undefined-math
    return sum + angle(normal, toEye) + fresnel(clamp(dot(unit(normal), unit(toEye)), 0.0, 1.0));
}

float remainders() {
    int sum = 0;
    for (int i = -1; i <= 1; i++) {
        sum += wrap(i, 3);
//             ^ warning "as it is called here": negative-remainder
        sum += wrap(i + 3, 3);
    }
    return float(sum);
}

vec4 ids() {
    vec4 sum = vec4(isWater(material));
//                  ^ warning "as it is called here": interpolated-id
    sum += look(int(layer));
//                  ^ warning: interpolated-id
    return sum + float(isWater(flatMaterial)) + look(int(layer + 0.5));
}

vec3 texels() {
    vec4 texel = textureLod(image, uv, 0.0);
    vec3 sum = straight(texel);
//       ^ hint "as it is called here": zero-divisor
    if (texel.a > 0.0) sum += straight(texel);
    return sum;
}

void paint(out vec4 result) {
    if (uv.x > 0.5) result = ids() * (powers() + morePowers() + angles() + remainders()) + texels().rgbb;
    else result = vec4(0.0);
}

void main() { paint(color); }
