package org.glslflow.runner.draw;

import org.glslflow.runner.texture.Raster;

/** What is done for every pixel of a picture, in loops that are as small as those of the machine. */
final class PixelLoops {
    private PixelLoops() {}

    static void shift(int[] offsets, int origin, int[] out) {
        for (int lane = 0; lane < offsets.length; lane++) {
            out[lane] = origin + offsets[lane];
        }
    }

    static void coordinates(int[] pixels, int step, float origin, float[] out, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            out[lane] = origin + step * pixels[lane];
        }
    }

    /** Stores the colours of the lanes that are not helpers, as they are. */
    static void store(float[][] rgba, int[] xs, int[] ys, long[] helpers, int lanes, Raster picture) {
        float[] texels = picture.texels();
        int width = picture.width();
        for (int lane = 0; lane < lanes; lane++) {
            if ((helpers[lane >> 6] >>> lane & 1) == 0) {
                int index = 4 * (ys[lane] * width + xs[lane]);
                texels[index] = rgba[0][lane];
                texels[index + 1] = rgba[1][lane];
                texels[index + 2] = rgba[2][lane];
                texels[index + 3] = rgba[3][lane];
            }
        }
    }
}
