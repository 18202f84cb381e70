package org.glslflow.runner.compile;

import java.util.List;

/**
 * Where the parts of a type lie, in 32-bit words or, for a value in registers, in cells.
 *
 * @param stride between the elements of an array, the columns of a matrix or the components of a vector
 * @param parts the layout of an element, or of each field of a struct
 * @param offsets of each field
 */
public record WordLayout(int size, int stride, List<WordLayout> parts, List<Integer> offsets) {
    public static WordLayout scalar(int size) {
        return new WordLayout(size, 0, List.of(), List.of());
    }

    /** Sizes stop growing at {@link Integer#MAX_VALUE}, which is past every limit. */
    public static WordLayout repeated(WordLayout element, long stride, int count) {
        return new WordLayout(capped(stride * count), capped(stride), List.of(element), List.of());
    }

    public static int capped(long size) {
        return (int) Math.min(size, Integer.MAX_VALUE);
    }
}
