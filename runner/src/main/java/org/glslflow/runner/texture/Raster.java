package org.glslflow.runner.texture;

import java.util.Arrays;
import java.util.List;
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.code.RunLimits;

/** A block of RGBA texels: one level of a texture, an image, or what is drawn to. Integers are kept as floats' bits. */
public final class Raster {
    private final int width;
    private final int height;
    private final int depth;
    private final float[] texels;

    /** It starts at zero. {@code depth} counts slices or layers. */
    public Raster(int width, int height, int depth) {
        if (Math.min(width, Math.min(height, depth)) < 1) {
            throw new CannotRun(null, "a picture must be at least 1 by 1");
        } else if (Math.max(width, Math.max(height, depth)) > RunLimits.IMAGE_SIDE
                || (long) width * height * depth > RunLimits.IMAGE_PIXELS) {
            throw new CannotRun(
                    null,
                    "a picture of " + width + " by " + height + (depth > 1 ? " by " + depth : "")
                            + " is past the limit of " + RunLimits.IMAGE_SIDE + " pixels a side and "
                            + RunLimits.IMAGE_PIXELS + " in all");
        }
        this.width = width;
        this.height = height;
        this.depth = depth;
        texels = new float[width * height * depth * 4];
    }

    public Raster(int width, int height) {
        this(width, height, 1);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int depth() {
        return depth;
    }

    /** The storage itself, four floats for each texel. */
    public float[] texels() {
        return texels;
    }

    /** Where a texel starts in {@link #texels}, or -1 if it is outside. */
    public int indexOf(int x, int y, int z) {
        boolean isInside = (x | y | z) >= 0 && x < width && y < height && z < depth;
        return isInside ? ((z * height + y) * width + x) * 4 : -1;
    }

    public float[] get(int x, int y) {
        int index = indexOf(x, y, 0);
        return Arrays.copyOfRange(texels, index, index + 4);
    }

    public void set(int x, int y, int z, float... color) {
        System.arraycopy(color, 0, texels, indexOf(x, y, z), 4);
    }

    public Raster fill(float... color) {
        for (int i = 0; i < texels.length; i++) {
            texels[i] = color[i & 3];
        }
        return this;
    }

    /** The same picture upside down. */
    public Raster flipped() {
        Raster flipped = new Raster(width, height, depth);
        for (int z = 0; z < depth; z++) {
            for (int y = 0; y < height; y++) {
                System.arraycopy(texels, indexOf(0, y, z), flipped.texels, indexOf(0, height - 1 - y, z), width * 4);
            }
        }
        return flipped;
    }

    /** The next level of a mipmap: each texel is a linear sample at its centre. */
    Raster halved(boolean isVolume) {
        Raster half =
                new Raster(Math.max(1, width / 2), Math.max(1, height / 2), isVolume ? Math.max(1, depth / 2) : depth);
        Sampler sampler = new Sampler(new Texture(List.of(this)), SamplerState.LINEAR_CLAMPED);
        for (int z = 0; z < half.depth; z++) {
            for (int y = 0; y < half.height; y++) {
                for (int x = 0; x < half.width; x++) {
                    float w = (z + 0.5f) / half.depth;
                    half.set(x, y, z, sampler.linear((x + 0.5f) / half.width, (y + 0.5f) / half.height, w));
                }
            }
        }
        return half;
    }
}
