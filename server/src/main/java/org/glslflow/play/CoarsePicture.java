package org.glslflow.play;

import java.util.Arrays;
import org.glslflow.runner.texture.Raster;
import org.jspecify.annotations.Nullable;

/** The middle pixel of each square of a picture. The squares are {@code side} pixels wide, and the last take what is left over. */
record CoarsePicture(Raster samples, int side) {
    /**
     * An estimate of the whole picture. A square whose sample is the same in {@code similar} is taken from there, which keeps
     * what a shader stores in single pixels. Any other is filled with its sample.
     */
    Raster enlarged(int width, int height, @Nullable Raster similar) {
        Raster whole = new Raster(width, height);
        if (similar != null && similar.width() == width && similar.height() == height) {
            System.arraycopy(similar.texels(), 0, whole.texels(), 0, whole.texels().length);
        }
        for (int row = 0; row < samples.height(); row++) {
            int top = row == samples.height() - 1 ? height : (row + 1) * side;
            for (int column = 0; column < samples.width(); column++) {
                int right = column == samples.width() - 1 ? width : (column + 1) * side;
                float[] sample = samples.get(column, row);
                if (!Arrays.equals(sample, whole.get(column * side + side / 2, row * side + side / 2))) {
                    fill(whole, column * side, row * side, right, top, sample);
                }
            }
        }
        return whole;
    }

    private static void fill(Raster whole, int left, int bottom, int right, int top, float[] color) {
        float[] texels = whole.texels();
        int first = whole.indexOf(left, bottom, 0);
        int length = color.length * (right - left);
        for (int i = 0; i < length; i += color.length) {
            System.arraycopy(color, 0, texels, first + i, color.length);
        }
        for (int y = bottom + 1; y < top; y++) {
            System.arraycopy(texels, first, texels, whole.indexOf(left, y, 0), length);
        }
    }
}
