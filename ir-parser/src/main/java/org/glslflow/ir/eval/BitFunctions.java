package org.glslflow.ir.eval;

import java.util.stream.IntStream;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Scalar;
import org.jspecify.annotations.Nullable;

/** The functions that count, move and pack bits, and those that reduce a vector of bools. */
final class BitFunctions {
    private BitFunctions() {}

    static @Nullable Formula formula(BuiltinKind kind) {
        return switch (kind) {
            case ANY -> in -> Constant.of(IntStream.range(0, in.type(0).size()).anyMatch(i -> in.bits(0, i) != 0));
            case ALL -> in -> Constant.of(IntStream.range(0, in.type(0).size()).allMatch(i -> in.bits(0, i) != 0));
            case PACK_UNORM_2X16, PACK_UNORM_4X8 -> in -> pack(in, false);
            case PACK_SNORM_2X16, PACK_SNORM_4X8 -> in -> pack(in, true);
            case UNPACK_UNORM_2X16, UNPACK_UNORM_4X8 -> in -> unpack(in, false);
            case UNPACK_SNORM_2X16, UNPACK_SNORM_4X8 -> in -> unpack(in, true);
            case BIT_COUNT -> ofIntegers(1, in -> in.integers(i -> Long.bitCount(in.bits(0, i) << spare(in))));
            case FIND_LSB ->
                ofIntegers(
                        1, in -> in.integers(i -> in.bits(0, i) == 0 ? -1 : Long.numberOfTrailingZeros(in.bits(0, i))));
            case FIND_MSB -> ofIntegers(1, in -> in.integers(i -> highestBit(in.bits(0, i), isSigned(in))));
            case BITFIELD_REVERSE -> ofIntegers(1, in -> in.integers(i -> Long.reverse(in.bits(0, i)) >>> spare(in)));
            case BITFIELD_EXTRACT -> ofIntegers(3, BitFunctions::extractField);
            case BITFIELD_INSERT -> ofIntegers(4, BitFunctions::insertField);
            default -> null;
        };
    }

    private static Formula ofIntegers(int count, Formula formula) {
        return Formula.byComponent(count, in -> in.scalar().isInteger() ? formula.apply(in) : null);
    }

    private static int spare(Lanes in) {
        return Long.SIZE - in.scalar().bits;
    }

    private static boolean isSigned(Lanes in) {
        return in.scalar().family == Scalar.Family.SIGNED;
    }

    private static long highestBit(long value, boolean signed) {
        return Long.SIZE - 1L - Long.numberOfLeadingZeros(signed && value < 0 ? ~value : value);
    }

    private static @Nullable Constant extractField(Lanes in) {
        return isField(in, 1)
                ? in.integers(i -> extract(in.bits(0, i), (int) in.bits(1, i), (int) in.bits(2, i), isSigned(in)))
                : null;
    }

    private static @Nullable Constant insertField(Lanes in) {
        return isField(in, 2)
                ? in.integers(i -> insert(in.bits(0, i), in.bits(1, i), (int) in.bits(2, i), (int) in.bits(3, i)))
                : null;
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
