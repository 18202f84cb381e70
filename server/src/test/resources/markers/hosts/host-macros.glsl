float edge(vec2 uv, TEXTURE(albedo)) {
    float color2 = uv.x, normal = uv.y;
    UNROLL for (int i = 0; i < 4; i++) normal *= 0.5;
    return SAMPLE(albedo, uv).r + color1 + color2 + vnormal + normal;
}
