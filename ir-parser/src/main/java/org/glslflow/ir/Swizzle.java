package org.glslflow.ir;

import java.util.Arrays;

/** An ordered choice of up to 16 components, four bits each with the first lowest. */
public record Swizzle(int size, long packed) {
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
        return spell(mask() < 16 ? "xyzw" : "abcdefghijklmnop");
    }
}
