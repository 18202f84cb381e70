package org.glslflow.runner.draw;

import java.util.Arrays;
import java.util.Set;
import org.glslflow.runner.texture.Raster;

/** What is drawn to: the colour of the first output, and perhaps depth. */
public final class RenderTarget {
    public enum Trait {
        /** Colours are clamped and rounded to 8 bits. */
        EIGHT_BITS,
        /** A fragment is drawn only if it is nearer than what is there. */
        DEPTH_TEST,
        /** Nobody looks at alpha, so the sanitiser does not. */
        OPAQUE
    }

    private final Raster color;
    private final float[] depth;
    private final Set<Trait> traits;
    final int reduction;

    public RenderTarget(Raster color, Set<Trait> traits) {
        this(color, traits, 1);
    }

    /** Each pixel stands for a square of {@code reduction} pixels a side, and has the {@code gl_FragCoord} of its middle one. */
    public RenderTarget(Raster color, Set<Trait> traits, int reduction) {
        this.reduction = reduction;
        this.color = color;
        this.traits = traits;
        depth = new float[is(Trait.DEPTH_TEST) ? color.width() * color.height() : 0];
        Arrays.fill(depth, 1);
    }

    public Raster color() {
        return color;
    }

    boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public void clear(float... rgba) {
        color.fill(stored(rgba[0]), stored(rgba[1]), stored(rgba[2]), stored(rgba[3]));
        Arrays.fill(depth, 1);
    }

    float stored(float component) {
        return is(Trait.EIGHT_BITS) ? toByte(component) / 255f : component;
    }

    /** A component as 8 bits. A NaN is zero. */
    public static int toByte(float component) {
        return component > 0 ? (int) Math.rint(Math.min(component, 1) * 255) : 0;
    }

    /** Keeps the depth of a fragment that passes the test. */
    boolean passes(int pixel, float z) {
        if (depth.length == 0) {
            return true;
        }
        boolean isNearer = z < depth[pixel];
        depth[pixel] = isNearer ? z : depth[pixel];
        return isNearer;
    }
}
