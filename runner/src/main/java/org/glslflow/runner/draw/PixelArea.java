package org.glslflow.runner.draw;

import org.glslflow.runner.texture.Raster;

/** A rectangle of pixels, from its bottom left corner. */
public record PixelArea(int x, int y, int width, int height) {
    public static PixelArea of(Raster raster) {
        return new PixelArea(0, 0, raster.width(), raster.height());
    }
}
