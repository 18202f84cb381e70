#version 300 es
precision mediump float;
in vec2 uv;
in highp vec2 exact;
flat in int serial;
flat in highp int wide;
uniform vec2 centre;
out vec4 color;
const highp float SPREAD = 43758.5453;

highp float widened(float x) { return x; }

float guards() {
    float sum = uv.x / max(uv.y, 1e-6) + uv.x / max(uv.y, 1e-3);
//              ^ warning "`1e-6` may be zero in `mediump`": low-precision
//              ^ fix "Raise the guard to `1.0e-4` (changes": uv.x / max(uv.y, 1.0e-4)
//                   ^ hover: is computed in `mediump`
    float below = 0.00001 + dot(uv, uv);
//        ^ hover: Kept in `mediump`
    sum += inversesqrt(below);
//         ^ warning: low-precision
    sum += inversesqrt(0.00001 + dot(exact, exact));
//         ^ hover: is computed in `highp`
    float stored = exact.x + 1e-8;
    sum += exact.y / stored;
//         ^ warning: low-precision
    highp float kept = exact.x + 1e-8;
    return sum + exact.y / kept;
}

float constants() {
    float sum = uv.x * 16777216.0 + exact.x * 16777216.0;
//                     ^ warning "may be infinite": low-precision
    sum += mod(uv.x, 1.0e5) + mod(widened(uv.x), 1.0e5);
//                   ^ warning: low-precision
    sum += dot(uv, vec2(1.0, 256.0 * 256.0)) + dot(uv, vec2(1.0, 256.0));
//                 ^ warning: low-precision
    float nearest = 1e10;
//                  ^ hint: low-precision
    highp float farthest = 1e10;
//                         ^ no finding
    return min(min(sum, nearest), farthest);
}

float fractions() {
    float sum = fract(43758.5453 * sin(uv.x));
//              ^ warning "too large to have a fraction": low-precision
//                               ^ hover: Range `[-43758.5, 43758.5]`
    sum += fract(SPREAD * sin(uv.x));
    float scaled = sin(exact.x) * 43758.5453;
    sum += fract(scaled);
//         ^ warning: low-precision
    sum += fract(sin(exact.x) * 43758.5453);
    sum += mod(uv.x * 5000.0 + uv.y, 1.0);
//         ^ warning: low-precision
    return sum + mod(uv.x * 5000.0, 289.0) + fract(uv.x * 50.0);
}

float pixels() {
    vec2 pixel = gl_FragCoord.xy;
    float sum = dot(pixel, pixel);
//              ^ warning "pixel coordinates": low-precision
    sum += dot(gl_FragCoord.xy, gl_FragCoord.xy);
    vec2 away = floor(pixel) - centre;
    sum += away.x * away.x;
//         ^ warning: low-precision
    sum += distance(centre, pixel) + length(pixel / 1024.0);
//         ^ warning: low-precision
    vec2 unit = pixel / 1024.0;
    sum += unit.x * unit.y;
    sum += pow(abs(pixel.x), 2.0);
//         ^ warning: low-precision
    return sum + pow(abs(unit.x), 2.0);
}

int shifted() { return (serial << 20) + (serial << 4); }
//                      ^ warning "more than 16 bits": low-precision
highp int shiftedWide() { return wide << 20; }

int numbered() { ivec2 pixel = ivec2(gl_FragCoord.xy); return pixel.y * 1920; }
//                                                            ^ warning: low-precision
highp int numberedWide() { highp ivec2 pixel = ivec2(gl_FragCoord.xy); return pixel.y * 1920; }

uint hashed(uint seed) { return seed * 747796405u; }
//                                     ^ warning: low-precision
highp uint hashedWide(highp uint seed) { return seed * 747796405u; }

int bits() { uint raw = floatBitsToUint(exact.x); return int(raw & 255u); }
//                      ^ warning: low-precision
int bitsWide() { highp uint raw = floatBitsToUint(exact.x); return int(raw & 255u); }

void main() {
    color = vec4(guards() + constants() + fractions() + pixels());
    color += vec4(shifted() + bits() + numbered(), numberedWide() + shiftedWide() + bitsWide(), hashed(1u), hashedWide(1u));
}
