#version 330
out vec4 color;
#ifdef A
out vec4 glow;
#define BLEND +=
#define N 3
#define Point vec3
#else
vec4 glow;
#define BLEND =
#define N 2
#define Point vec2
#endif
float blended() {
    float t = gl_FragCoord.y;
    t BLEND gl_FragCoord.x;
    return t;
}
float[N] defaults() { float w[N]; for (int i = 0; i < N; i++) w[i] = 0.5; return w; }
float weighted() {
    float w[N] = defaults();
    w[0] = 1.0;
    w[1] = 2.0;
    float sum = 0.0;
    for (int i = 0; i < N; i++) sum += w[i];
    return sum;
}
float deadInBoth() {
    Point p = Point(gl_FragCoord.y * 2.0);
//        ^ finding: dead-assignment
    p = Point(gl_FragCoord.x);
    return dot(p, p);
}
void main() {
    glow = vec4(0.25);
    color = vec4(blended() + weighted() + deadInBoth());
    float spare = gl_FragCoord.x;
//        ^ finding: unused-variable
#ifdef K1
    color.r += 1.0;
#endif
#ifdef K2
    color.g += 1.0;
#endif
#ifdef K3
    color.b += 1.0;
#endif
#ifdef K4
    color.a += 1.0;
#endif
#ifdef K5
    color *= 2.0;
#endif
#ifdef K6
    color /= 3.0;
#endif
}
