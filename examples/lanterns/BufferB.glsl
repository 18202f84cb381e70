// The glow: the brightest light of the scene, blurred sideways.
#iChannel0 "file://BufferA.glsl"
#iChannel0::WrapMode "Clamp"

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec3 glow = vec3(0.0);
    for (float x = -20.0; x <= 20.0; x++) {
        vec3 light = texture(iChannel0, fragCoord / iResolution.xy + vec2(0.002 * x, 0.0)).rgb;
        glow += max(light - 0.6, 0.0) * exp(-abs(x) / 5.0);
    }
    fragColor = vec4(glow / 10.0, 1.0);
}
