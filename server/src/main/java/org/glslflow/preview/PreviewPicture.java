package org.glslflow.preview;

import java.util.Base64;
import java.util.List;
import org.glslflow.runner.draw.RenderTarget;
import org.glslflow.runner.texture.Raster;
import org.jspecify.annotations.Nullable;

/**
 * A picture, with what its view has found.
 *
 * @param rgba base64 of four bytes for each pixel, the bottom row first
 * @param caption one sentence on what it shows
 * @param pixel the one that the caption speaks of
 * @param place the code that the caption speaks of
 * @param shares of all operations, each line's
 */
record PreviewPicture(
        int width,
        int height,
        String rgba,
        @Nullable String caption,
        @Nullable List<Integer> pixel,
        @Nullable TextPlace place,
        List<Share> shares) {
    record Share(String uri, int line, double share) {}

    static PreviewPicture of(Raster raster, @Nullable String caption) {
        float[] texels = raster.texels();
        byte[] bytes = new byte[texels.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (i % 4 == 3 ? 255 : RenderTarget.toByte(texels[i]));
        }
        return new PreviewPicture(
                raster.width(),
                raster.height(),
                Base64.getEncoder().encodeToString(bytes),
                caption,
                null,
                null,
                List.of());
    }

    PreviewPicture pointingAt(List<Integer> somePixel, @Nullable TextPlace somePlace) {
        return new PreviewPicture(width, height, rgba, caption, somePixel, somePlace, shares);
    }

    PreviewPicture with(List<Share> lines) {
        return new PreviewPicture(width, height, rgba, caption, pixel, place, lines);
    }
}
