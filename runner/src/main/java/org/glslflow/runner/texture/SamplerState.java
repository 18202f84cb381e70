package org.glslflow.runner.texture;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a texture is filtered.
 *
 * @param mipmap null if only the base level is used
 * @param wraps along each of the three axes
 * @param border the colour outside, for {@link Wrap#BORDER}
 * @param comparison for shadow samplers: bits 0, 1 and 2 pass a reference that is less than, equal to or above the texel
 */
public record SamplerState(
        Filter magnify,
        Filter minify,
        @Nullable Filter mipmap,
        List<Wrap> wraps,
        List<Float> border,
        int baseLevel,
        int maxLevel,
        float bias,
        int comparison) {
    public static final int LESS_OR_EQUAL = 3;
    public static final SamplerState LINEAR_CLAMPED = of(Filter.LINEAR, false, Wrap.CLAMP);

    public enum Filter {
        NEAREST,
        LINEAR
    }

    public enum Wrap {
        REPEAT,
        MIRROR,
        CLAMP,
        BORDER
    }

    public static SamplerState of(Filter filter, boolean usesMipmap, Wrap wrap) {
        return new SamplerState(
                filter,
                filter,
                usesMipmap ? Filter.LINEAR : null,
                List.of(wrap, wrap, wrap),
                List.of(0f, 0f, 0f, 0f),
                0,
                1000,
                0,
                LESS_OR_EQUAL);
    }
}
