package org.glslflow.ir.eval;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** Constructors, and reading the same bits as another type. */
final class Conversions {
    /** Constants made of other constants can double with each line, and whoever reads one walks all of it. */
    private static final int MOST_NESTED_VALUES = 65_536;

    private Conversions() {}

    private static @Nullable Constant aggregate(Type type, List<Constant> parts) {
        boolean isSpelledOut = parts.stream().allMatch(Constant.Components.class::isInstance);
        return isSpelledOut || values(type) <= MOST_NESTED_VALUES
                ? new Constant.Aggregate(type, List.copyOf(parts))
                : null;
    }

    /** How many scalars, vectors and matrices a type holds. Counting stops once it is past the limit. */
    private static long values(Type type) {
        if (type instanceof Type.Array array) {
            return Math.min(Math.max(1, array.length()) * values(array.element()), MOST_NESTED_VALUES + 1L);
        }
        long count = 0;
        if (type instanceof Type.Struct struct) {
            for (int i = 0; i < struct.fields().size() && count <= MOST_NESTED_VALUES; i++) {
                count += values(struct.fields().get(i).type());
            }
        }
        return Math.max(1, count);
    }

    static @Nullable Constant construct(List<Constant> arguments, Type type) {
        if (type instanceof Type.Array || type instanceof Type.Struct) {
            boolean isCopy = arguments.size() == 1 && arguments.get(0).type().equals(type);
            return isCopy ? arguments.get(0) : aggregate(type, arguments);
        }
        Lanes in = Lanes.of(arguments, type);
        List<Constant.Components> parts = in == null ? List.of() : gather(in);
        if (in == null || parts.size() < in.result().size()) {
            return null;
        }
        Scalar to = in.result().scalar();
        if (to.isFloat()) {
            return in.reals(i -> parts.get(i).asDouble(0));
        } else if (to == Scalar.BOOL) {
            return in.booleans(i -> parts.get(i).asDouble(0) != 0);
        }
        return in.all(i -> fits(parts.get(i), to)) ? in.integers(i -> truncate(parts.get(i))) : null;
    }

    /** The scalars that fill the result, in its order and not yet converted. */
    private static List<Constant.Components> gather(Lanes in) {
        Type.Numeric to = in.result();
        Constant.Components first = in.operands().get(0);
        List<Constant.Components> parts = new ArrayList<>(to.size());
        if (in.count() == 1 && to.isMatrix() && !first.type().isVector()) {
            for (int i = 0; i < to.size(); i++) {
                parts.add(matrixEntry(first, i / to.rows(), i % to.rows()));
            }
        } else if (in.count() == 1 && first.type().isScalar()) {
            parts.addAll(Collections.nCopies(to.size(), first));
        } else {
            for (Constant.Components operand : in.operands()) {
                for (int i = 0; i < operand.type().size(); i++) {
                    parts.add(operand.component(i));
                }
            }
        }
        return parts;
    }

    private static Constant.Components matrixEntry(Constant.Components source, int column, int row) {
        Type.Numeric from = source.type();
        if (from.isScalar()) {
            return column == row ? source : Constant.of(false);
        }
        return column < from.columns() && row < from.rows()
                ? source.component(column * from.rows() + row)
                : Constant.of(column == row);
    }

    /** Integers wrap, but a float that is out of range converts to anything. */
    private static boolean fits(Constant.Components scalar, Scalar to) {
        if (!scalar.type().scalar().isFloat()) {
            return true;
        }
        double value = scalar.asDouble(0);
        double half = Math.scalb(1.0, to.bits - 1);
        return to.family == Scalar.Family.SIGNED
                ? value >= -half && value < half
                : value >= 0 && value < Math.min(2 * half, 0x1p63);
    }

    private static long truncate(Constant.Components scalar) {
        return scalar.type().scalar().isFloat() ? (long) scalar.asDouble(0) : scalar.bits(0);
    }

    static @Nullable Constant reinterpret(Lanes in) {
        Scalar from = in.scalar();
        Scalar to = in.result().scalar();
        if (!in.fit(1, in.result().size())
                || from.bits != to.bits
                || ((from.isFloat() || to.isFloat()) && to.bits < Float.SIZE)) {
            return null;
        } else if (to.isFloat()) {
            return in.reals(i ->
                    to == Scalar.FLOAT ? Float.intBitsToFloat((int) raw(in, i)) : Double.longBitsToDouble(raw(in, i)));
        }
        return in.integers(i -> raw(in, i));
    }

    private static long raw(Lanes in, int lane) {
        return in.scalar() == Scalar.FLOAT ? Float.floatToIntBits((float) in.real(0, lane)) : in.bits(0, lane);
    }
}
