package org.glslflow.runner.machine;

/** Sets of lanes, as one bit for each in an array of words. */
public final class LaneMask {
    static final long FIRST_OF_QUADS = 0x1111111111111111L;

    private LaneMask() {}

    public static boolean has(long[] mask, int lane) {
        return (mask[lane >> 6] >>> lane & 1) != 0;
    }

    public static void add(long[] mask, int lane) {
        mask[lane >> 6] |= 1L << lane;
    }

    /** The first lane from {@code start} on, or -1. */
    public static int next(long[] mask, int start) {
        for (int word = start >> 6; word < mask.length; word++) {
            long lanes = word == start >> 6 ? mask[word] & (-1L << start) : mask[word];
            if (lanes != 0) {
                return (word << 6) + Long.numberOfTrailingZeros(lanes);
            }
        }
        return -1;
    }

    /** Exchanges each of the first pairs of lanes, in turn. */
    static void swap(long[] mask, int[] pairs, int count) {
        for (int i = 0; i < count; i += 2) {
            int one = pairs[i];
            int other = pairs[i + 1];
            long differ = (mask[one >> 6] >>> one ^ mask[other >> 6] >>> other) & 1;
            mask[one >> 6] ^= differ << one;
            mask[other >> 6] ^= differ << other;
        }
    }
}
