#version 450
#define SQUARE(x)   ((x)*(x))
#define REPEAT(n) for (int i = 0; i < n; i++) { \
step(i); \
        }
layout(location = 0) in vec2 uv;     // where
layout(location = 0) out vec4 color; // what
struct Light {
    vec3 dir;
    float power;
} lights[2];
const mat2 R = mat2(0.8, -0.6,
                    0.6, 0.8);
float weights[] = {1., -.5, - -2.};
vec2 taps[2] = {
    {0, 1},
    {1, 0}
};
coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> a;
DECLARE(shadow)
float half_of(float x) { return x * .5; }
#ifdef FAST
float shade(vec3 n) {
#else
float shade(vec3 n, float gloss) {
#endif

    /*
     * Stars line up.
     */
    if (n.x < 0.) return -n.y;
    else if (!(n.y > 1.))
        for (int i = 0; i < 4; i++)
            if (i == 2)
                n.x++;
            else
                --n.y;
    else {
        discard;
    }

    [[unroll]] for (;;) { break; }
    do {
        n *= n.x > 0. ? n : -n;
    } while (n.z < 1.);
    switch (int(n.z)) {
        // The first.
        case 0: n.x = 1.; break;
        case 1:
            n.y = 2.;
            // Falls through.
        default: {
            n.z = 3.;
        }
    }
    // glslflow-format off
  n   = vec3( 1,  0,
             -1 );
    // glslflow-format on
    float lit = dot(n, lights[0].dir) * lights[0].power
        + dot(n, lights[1].dir) * lights[1].power + ambient * occlusion;
    if (lit > threshold && texture(shadowMap, vec3(uv, depth - bias)) > 0.5)
        lit = mix(lit, ambient, 0.5);
    return mix(texture(first, uv * scale + offset).r,
               texture(second, uv * scale - offset).r, smoothstep(0., 1., lit));
}
void broken() {
    float x = sin(uv.x;
    if (x > 0. {
        x =;
    }
}
}
