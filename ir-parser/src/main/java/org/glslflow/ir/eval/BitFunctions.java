package org.glslflow.ir.eval;

import java.util.stream.IntStream;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Scalar;
import org.jspecify.annotations.Nullable;

/** The functions that count, move and pack bits, and those that reduce a vector of bools. */
final class BitFunctions {
    private BitFunctions() {}

    static @Nullable Constant apply(String name, Lanes in) {
        int size = in.type(0).size();
        return switch (name) {
            case "any" -> Constant.of(IntStream.range(0, size).anyMatch(i -> in.bits(0, i) != 0));
            case "all" -> Constant.of(IntStream.range(0, size).allMatch(i -> in.bits(0, i) != 0));
            case "packUnorm2x16", "packUnorm4x8" -> pack(in, false);
            case "packSnorm2x16", "packSnorm4x8" -> pack(in, true);
            case "unpackUnorm2x16", "unpackUnorm4x8" -> unpack(in, false);
            case "unpackSnorm2x16", "unpackSnorm4x8" -> unpack(in, true);
            default -> in.scalar().isInteger() && in.fit(in.count(), in.result().size()) ? byComponent(name, in) : null;
        };
    }

    private static @Nullable Constant byComponent(String name, Lanes in) {
        int spare = Long.SIZE - in.scalar().bits;
        boolean signed = in.scalar().family == Scalar.Family.SIGNED;
        return switch (name) {
            case "bitCount" -> in.integers(i -> Long.bitCount(in.bits(0, i) << spare));
            case "findLSB" -> in.integers(i -> in.bits(0, i) == 0 ? -1 : Long.numberOfTrailingZeros(in.bits(0, i)));
            case "findMSB" ->
                in.integers(i ->
                        63L - Long.numberOfLeadingZeros(signed && in.bits(0, i) < 0 ? ~in.bits(0, i) : in.bits(0, i)));
            case "bitfieldReverse" -> in.integers(i -> Long.reverse(in.bits(0, i)) >>> spare);
            case "bitfieldExtract" ->
                in.count() == 3 && isField(in, 1)
                        ? in.integers(i -> extract(in.bits(0, i), (int) in.bits(1, i), (int) in.bits(2, i), signed))
                        : null;
            case "bitfieldInsert" ->
                in.count() == 4 && isField(in, 2)
                        ? in.integers(
                                i -> insert(in.bits(0, i), in.bits(1, i), (int) in.bits(2, i), (int) in.bits(3, i)))
                        : null;
            default -> null;
        };
    }

    /** Whether an offset and the width that follows it select bits that exist. */
    private static boolean isField(Lanes in, int offset) {
        return in.all(i -> in.bits(offset, i) >= 0
                && in.bits(offset + 1, i) >= 0
                && in.bits(offset, i) + in.bits(offset + 1, i) <= in.scalar().bits);
    }

    private static long extract(long value, int offset, int width, boolean signed) {
        if (width == 0) {
            return 0;
        }
        long top = value << (Long.SIZE - offset - width);
        return signed ? top >> (Long.SIZE - width) : top >>> (Long.SIZE - width);
    }

    private static long insert(long base, long value, int offset, int width) {
        long mask = extract(-1, 0, width, false) << offset;
        return (base & ~mask) | (value << offset & mask);
    }

    private static @Nullable Constant pack(Lanes in, boolean signed) {
        int count = in.type(0).size();
        int width = Integer.SIZE / count;
        long packed = 0;
        for (int i = 0; i < count; i++) {
            double scaled = Math.min(Math.max(in.real(0, i), signed ? -1 : 0), 1) * scale(width, signed);
            if (scaled - Math.floor(scaled) == 0.5) {
                return null;
            }
            packed = insert(packed, Math.round(scaled), i * width, width);
        }
        return Constant.ofInteger(Scalar.UINT, packed);
    }

    private static @Nullable Constant unpack(Lanes in, boolean signed) {
        int width = Integer.SIZE / in.result().size();
        return in.reals(i -> Math.max(extract(in.bits(0, 0), i * width, width, signed) / scale(width, signed), -1));
    }

    private static double scale(int width, boolean signed) {
        return Math.scalb(1.0, signed ? width - 1 : width) - 1;
    }
}
