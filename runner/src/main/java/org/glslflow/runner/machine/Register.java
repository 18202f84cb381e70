package org.glslflow.runner.machine;

import java.util.Arrays;
import org.glslflow.runner.code.ValueKind;

/** One value for each lane. While they are all the same, it is kept as one scalar, and spread only on demand. */
public final class Register {
    private static final float[] NO_FLOATS = {};
    private static final int[] NO_INTS = {};
    private static final long[] NO_LONGS = {};

    final ValueKind kind;
    private final int width;
    boolean isUniform = true;
    long bits;
    private boolean isSpread;
    private float[] floats = NO_FLOATS;
    private int[] ints = NO_INTS;

    /** The bits of each 64-bit value, or one bit for each bool. */
    private long[] longs = NO_LONGS;

    Register(ValueKind kind, int width) {
        this.kind = kind;
        this.width = width;
    }

    public void setAll(long value) {
        isSpread &= isUniform && bits == value;
        isUniform = true;
        bits = value;
    }

    float scalar() {
        return Float.intBitsToFloat((int) bits);
    }

    public long get(int lane) {
        if (isUniform) {
            return bits;
        }
        return switch (kind) {
            case FLOAT -> Float.floatToRawIntBits(floats[lane]);
            case INT -> ints[lane];
            case BOOL -> longs[lane >> 6] >>> lane & 1;
            case DOUBLE, LONG -> longs[lane];
        };
    }

    /** Leaves the other lanes undefined if they were all the same. */
    public void set(int lane, long value) {
        vary();
        switch (kind) {
            case FLOAT -> floats[lane] = Float.intBitsToFloat((int) value);
            case INT -> ints[lane] = (int) value;
            case BOOL -> longs[lane >> 6] = (longs[lane >> 6] & ~(1L << lane)) | (value << lane);
            case DOUBLE, LONG -> longs[lane] = value;
        }
    }

    /** Changes one lane, and keeps the others. */
    void update(int lane, long value) {
        spread();
        set(lane, value);
    }

    /** For reading, like {@link #ints} and {@link #longs}. */
    public float[] floats() {
        spread();
        return floats;
    }

    int[] ints() {
        spread();
        return ints;
    }

    long[] longs() {
        spread();
        return longs;
    }

    /** For writing, like {@link #newInts} and {@link #newLongs}. What the lanes held is lost. */
    public float[] newFloats() {
        vary();
        return floats;
    }

    int[] newInts() {
        vary();
        return ints;
    }

    long[] newLongs() {
        vary();
        return longs;
    }

    private void vary() {
        if (isUniform) {
            allocate();
            isUniform = false;
        }
    }

    private void spread() {
        if (isUniform && !isSpread) {
            fill();
        }
    }

    private void fill() {
        allocate();
        switch (kind) {
            case FLOAT -> Arrays.fill(floats, scalar());
            case INT -> Arrays.fill(ints, (int) bits);
            case BOOL -> Arrays.fill(longs, -bits);
            case DOUBLE, LONG -> Arrays.fill(longs, bits);
        }
        isSpread = true;
    }

    private void allocate() {
        if (floats.length + ints.length + longs.length == 0) {
            switch (kind) {
                case FLOAT -> floats = new float[width];
                case INT -> ints = new int[width];
                case BOOL -> longs = new long[width >> 6];
                case DOUBLE, LONG -> longs = new long[width];
            }
        }
    }

    /** Copies the lanes in a range, and leaves the others undefined. */
    void copy(Register source, int from, int to) {
        if (source.isUniform) {
            setAll(source.bits);
            return;
        }
        switch (kind) {
            case FLOAT -> System.arraycopy(source.floats, from, newFloats(), from, to - from);
            case INT -> System.arraycopy(source.ints, from, newInts(), from, to - from);
            case BOOL -> System.arraycopy(source.longs, 0, newLongs(), 0, source.longs.length);
            case DOUBLE, LONG -> System.arraycopy(source.longs, from, newLongs(), from, to - from);
        }
    }

    /** Takes all the lanes of a register that is not needed again. */
    void take(Register source) {
        if (source.isUniform) {
            setAll(source.bits);
            return;
        }
        vary();
        float[] ownFloats = floats;
        int[] ownInts = ints;
        long[] ownLongs = longs;
        floats = source.floats;
        ints = source.ints;
        longs = source.longs;
        source.floats = ownFloats;
        source.ints = ownInts;
        source.longs = ownLongs;
    }

    /** Exchanges each of the first pairs of lanes, in turn. */
    void swap(int[] pairs, int count) {
        if (!isUniform) {
            switch (kind) {
                case FLOAT -> swap(floats, pairs, count);
                case INT -> swap(ints, pairs, count);
                case BOOL -> LaneMask.swap(longs, pairs, count);
                case DOUBLE, LONG -> swap(longs, pairs, count);
            }
        }
    }

    private static void swap(float[] values, int[] pairs, int count) {
        for (int i = 0; i < count; i += 2) {
            float first = values[pairs[i]];
            values[pairs[i]] = values[pairs[i + 1]];
            values[pairs[i + 1]] = first;
        }
    }

    static void swap(int[] values, int[] pairs, int count) {
        for (int i = 0; i < count; i += 2) {
            int first = values[pairs[i]];
            values[pairs[i]] = values[pairs[i + 1]];
            values[pairs[i + 1]] = first;
        }
    }

    private static void swap(long[] values, int[] pairs, int count) {
        for (int i = 0; i < count; i += 2) {
            long first = values[pairs[i]];
            values[pairs[i]] = values[pairs[i + 1]];
            values[pairs[i + 1]] = first;
        }
    }

    /** Copies the lanes in a mask, and keeps the others. */
    void merge(Register source, long[] mask) {
        if (isUniform && source.isUniform && bits == source.bits) {
            return;
        }
        spread();
        source.spread();
        isUniform = false;
        for (int word = 0; word < mask.length; word++) {
            long lanes = mask[word];
            if (kind == ValueKind.FLOAT) {
                mergeFloats(source.floats, floats, word << 6, lanes);
            } else if (kind == ValueKind.BOOL) {
                longs[word] = (longs[word] & ~lanes) | (source.longs[word] & lanes);
            } else {
                mergeIntegers(source, word << 6, lanes);
            }
        }
    }

    private static void mergeFloats(float[] from, float[] to, int first, long lanes) {
        if (lanes == -1) {
            System.arraycopy(from, first, to, first, 64);
            return;
        }
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = first + Long.numberOfTrailingZeros(rest);
            to[lane] = from[lane];
        }
    }

    private void mergeIntegers(Register source, int first, long lanes) {
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = first + Long.numberOfTrailingZeros(rest);
            if (kind == ValueKind.INT) {
                ints[lane] = source.ints[lane];
            } else {
                longs[lane] = source.longs[lane];
            }
        }
    }
}
