package org.glslflow.runner.texture;

/** What a sampler uniform stands for. */
public record BoundTexture(Texture texture, SamplerState state) {
    /** What OpenGL gives for a sampler with no texture. */
    public static BoundTexture black() {
        return new BoundTexture(Texture.of(new Raster(1, 1).fill(0, 0, 0, 1)), SamplerState.LINEAR_CLAMPED);
    }
}
