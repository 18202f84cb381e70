// The scene, in unlimited brightness: lanterns that rise over a lake at dusk.

float ridge(float x) {
    return 0.5 + 0.3 * sin(x) + 0.14 * sin(2.3 * x + 1.0) + 0.06 * sin(5.9 * x) + 0.02 * sin(17.0 * x);
}

vec3 sky(vec3 direction) {
    float height = abs(direction.y);
    vec3 light = mix(vec3(0.5, 0.13, 0.08), vec3(0.004, 0.01, 0.05), 1.0 - exp(-9.0 * height));
    light += vec3(0.9, 0.3, 0.05) * exp(-14.0 * length(vec2(0.4 * (direction.x - 0.25), height)));
    for (int i = 0; i < 3; i++) {
        float layer = float(i);
        float top = (0.11 - 0.03 * layer) * ridge((5.0 + 2.0 * layer) * direction.x + 4.0 * layer + 1.0);
        vec3 hill = mix(vec3(0.07, 0.025, 0.05), vec3(0.003, 0.003, 0.012), sqrt(layer / 2.0));
        light = mix(hill, light, smoothstep(top - 0.0008, top + 0.0008, height));
    }
    return light;
}

vec3 lanternsAndSky(vec3 origin, vec3 direction) {
    vec3 light = sky(direction);
    float nearest = 1e3;
    for (int i = 0; i < LANTERNS; i++) {
        vec3 seed = hash(i);
        float depth = 3.5 + 16.0 * seed.z;
        float rise = fract(seed.y + 0.02 * iTime);
        vec3 centre = vec3((1.3 * seed.x - 0.65) * depth, 0.8 + 0.3 * depth * rise * rise, depth);
        float along = hitSphere(origin, direction, centre, 0.15);
        if (along > 0.0 && along < nearest) {
            vec3 normal = (origin + along * direction - centre) / 0.15;
            float flame = exp(-1.8 * normal.y) * (0.25 - dot(normal, direction));
            light = vec3(2.4, 0.55 + 0.4 * seed.x, 0.12) * flame;
            nearest = along;
        }
    }
    return light;
}

vec3 waterNormal(vec2 at) {
    vec2 slope = vec2(0.0);
    for (int i = 0; i < 7; i++) {
        vec2 wave = (hash(100 + i).xy - vec2(0.5, -0.3)) * (2.0 + 3.5 * float(i));
        slope += normalize(wave) * cos(dot(wave, at) + iTime * sqrt(length(wave)));
    }
    slope *= 0.012 / (1.0 + 0.12 * at.y);
    return normalize(vec3(slope.x, 1.0, slope.y));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec3 eye = vec3(0.0, 0.6, 0.0);
    vec3 light = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 at = fragCoord + 0.5 * vec2(i % 2, i / 2) - 0.25;
        vec3 direction = normalize(vec3((at - vec2(0.5, 0.42) * iResolution.xy) / iResolution.x, 0.8));
        if (direction.y >= 0.0) {
            light += lanternsAndSky(eye, direction);
        } else {
            vec3 surface = eye - direction * eye.y / direction.y;
            float gloss = 0.12 + 0.7 * pow(1.0 + direction.y, 5.0);
            light += gloss * lanternsAndSky(surface, reflect(direction, waterNormal(surface.xz)));
        }
    }
    fragColor = vec4(light / 4.0, 1.0);
}
