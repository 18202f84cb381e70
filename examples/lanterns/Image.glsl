// Blurs the glow upwards too, and adds it to the scene.
#iChannel0 "file://BufferA.glsl"
#iChannel1 "file://BufferB.glsl"
#iChannel1::WrapMode "Clamp"
#iUniform float bloom = 0.8 in { 0.0, 3.0 }

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy;
    vec3 glow = vec3(0.0);
    for (float y = -20.0; y <= 20.0; y++) {
        vec2 offset = vec2(0.0, 0.002 * y * iResolution.x / iResolution.y);
        glow += texture(iChannel1, uv + offset).rgb * exp(-abs(y) / 5.0);
    }
    vec3 light = texture(iChannel0, uv).rgb + bloom * glow / 10.0;
    fragColor = vec4(toneMap(light), 1.0);
}
