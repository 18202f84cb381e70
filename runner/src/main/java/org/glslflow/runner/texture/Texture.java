package org.glslflow.runner.texture;

import java.util.ArrayList;
import java.util.List;

/** A picture at each level of detail, the largest first. */
public record Texture(List<Raster> levels) {
    public static Texture of(Raster only) {
        return new Texture(List.of(only));
    }

    /** With all the smaller levels. The slices of a volume are halved too, and other layers are not. */
    public static Texture mipmapped(Raster base, boolean isVolume) {
        List<Raster> levels = new ArrayList<>(List.of(base));
        for (Raster last = base; last.width() > 1 || last.height() > 1 || (isVolume && last.depth() > 1); ) {
            last = last.halved(isVolume);
            levels.add(last);
        }
        return new Texture(levels);
    }
}
