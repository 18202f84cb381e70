package org.glslflow.ir;

import java.util.Arrays;
import java.util.stream.Stream;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** An ordered choice of up to 16 components, four bits each with the first lowest. */
public record Swizzle(int size, long packed) {
    /** The names of the components of a vector that has up to four. */
    public static final String LETTERS = "xyzw";

    /** NIR's names for those of a wider one. */
    public static final String WIDE_LETTERS = "abcdefghijklmnop";

    public static Swizzle of(int... components) {
        long packed = 0;
        for (int i = 0; i < components.length; i++) {
            packed |= (long) components[i] << (4 * i);
        }
        return new Swizzle(components.length, packed);
    }

    /** The components whose bits are set, in ascending order. */
    public static Swizzle ofMask(int mask) {
        int[] components = new int[Integer.bitCount(mask)];
        for (int i = 0, rest = mask; rest != 0; rest &= rest - 1) {
            components[i++] = Integer.numberOfTrailingZeros(rest);
        }
        return of(components);
    }

    /** Undoes {@link #spell}. Null unless the text is from 1 to 16 of the letters. */
    public static @Nullable Swizzle parse(String text, String letters) {
        int[] components = new int[text.length()];
        for (int i = 0; i < components.length; i++) {
            components[i] = letters.indexOf(text.charAt(i));
            if (components[i] < 0) {
                return null;
            }
        }
        return components.length == 0 || components.length > WIDE_LETTERS.length() ? null : of(components);
    }

    public static Swizzle identity(int size) {
        return ofMask((1 << size) - 1);
    }

    public int get(int index) {
        return (int) (packed >>> (4 * index)) & 15;
    }

    public int mask() {
        int mask = 0;
        for (int i = 0; i < size; i++) {
            mask |= 1 << get(i);
        }
        return mask;
    }

    /** Whether a vector of this size has all the components. */
    public boolean fits(int vectorSize) {
        return mask() >>> vectorSize == 0;
    }

    /** Whether it names a component twice, and so cannot be written to. */
    public boolean hasRepeats() {
        return Integer.bitCount(mask()) < size;
    }

    /** The component that an index into the swizzled vector picks: {@code v.zx[i]} is {@code v[ivec2(2, 0)[i]]}. */
    public Expr componentAt(Expr index) {
        long[] components = new long[size];
        Arrays.setAll(components, this::get);
        Constant table = new Constant.Components(Type.Numeric.vector(Scalar.INT, size), components);
        return new Expr.Extract(Expr.Literal.of(table), new Place.Index(index, Type.INT), Origin.NONE);
    }

    /** The one swizzle that does what this followed by {@code next} does. */
    public Swizzle then(Swizzle next) {
        int[] components = new int[next.size];
        Arrays.setAll(components, i -> get(next.get(i)));
        return of(components);
    }

    /** Spells the components with {@code letters}, such as {@code "rgba"}. */
    public String spell(String letters) {
        StringBuilder spelled = new StringBuilder();
        for (int i = 0; i < size; i++) {
            spelled.append(letters.charAt(get(i)));
        }
        return spelled.toString();
    }

    @Override
    public String toString() {
        return spell(fits(LETTERS.length()) ? LETTERS : WIDE_LETTERS);
    }

    /** The set of letters that a swizzle is written in, such as {@code rgba}. */
    public static String lettersOf(String written) {
        return Stream.of("rgba", "stpq")
                .filter(letters -> written.chars().allMatch(letter -> letters.indexOf(letter) >= 0))
                .findFirst()
                .orElse(LETTERS);
    }
}
