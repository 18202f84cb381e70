package org.glslflow.ir.eval;

import java.util.List;
import java.util.stream.IntStream;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.jspecify.annotations.Nullable;

/** The operators on scalars, vectors and matrices. */
final class Operators {
    private Operators() {}

    static @Nullable Constant apply(Op op, Lanes in) {
        if (op == Op.REINTERPRET) {
            return Conversions.reinterpret(in);
        } else if (op == Op.MULTIPLY && isLinearProduct(in)) {
            return Geometry.product(in);
        } else if (!in.fit(
                op == Op.NEGATE || op == Op.NOT || op == Op.COMPLEMENT ? 1 : 2,
                in.result().size())) {
            return null;
        }
        return switch (op) {
            case LESS -> in.booleans(i -> in.compare(0, 1, i) < 0);
            case LESS_EQUAL -> in.booleans(i -> in.compare(0, 1, i) <= 0);
            case GREATER -> in.booleans(i -> in.compare(0, 1, i) > 0);
            case GREATER_EQUAL -> in.booleans(i -> in.compare(0, 1, i) >= 0);
            case EQUAL -> in.booleans(i -> in.compare(0, 1, i) == 0);
            case NOT_EQUAL -> in.booleans(i -> in.compare(0, 1, i) != 0);
            default -> in.result().scalar().isFloat() ? onFloats(op, in) : onIntegers(op, in);
        };
    }

    static boolean equal(Constant left, Constant right) {
        if (left instanceof Constant.Aggregate a && right instanceof Constant.Aggregate b) {
            return a.parts().size() == b.parts().size()
                    && IntStream.range(0, a.parts().size())
                            .allMatch(i -> equal(a.parts().get(i), b.parts().get(i)));
        }
        Lanes in = Lanes.of(List.of(left, right), left.type());
        return in != null && in.fit(2, in.result().size()) && in.all(i -> in.compare(0, 1, i) == 0);
    }

    private static boolean isLinearProduct(Lanes in) {
        return in.count() == 2
                && (in.type(0).isMatrix() || in.type(1).isMatrix())
                && !in.type(0).isScalar()
                && !in.type(1).isScalar();
    }

    private static @Nullable Constant onFloats(Op op, Lanes in) {
        return switch (op) {
            case NEGATE -> in.reals(i -> -in.real(0, i));
            case ADD -> in.reals(i -> in.real(0, i) + in.real(1, i));
            case SUBTRACT -> in.reals(i -> in.real(0, i) - in.real(1, i));
            case MULTIPLY -> in.reals(i -> in.real(0, i) * in.real(1, i));
            case DIVIDE -> in.reals(i -> in.real(0, i) / in.real(1, i));
            default -> null;
        };
    }

    private static @Nullable Constant onIntegers(Op op, Lanes in) {
        if (in.scalar().isFloat()) {
            return null;
        }
        return switch (op) {
            case NEGATE -> in.integers(i -> -in.bits(0, i));
            case NOT -> in.booleans(i -> in.bits(0, i) == 0);
            case COMPLEMENT -> in.integers(i -> in.scalar() == Scalar.BOOL ? in.bits(0, i) ^ 1 : ~in.bits(0, i));
            case ADD -> in.integers(i -> in.bits(0, i) + in.bits(1, i));
            case SUBTRACT -> in.integers(i -> in.bits(0, i) - in.bits(1, i));
            case MULTIPLY -> in.integers(i -> in.bits(0, i) * in.bits(1, i));
            case DIVIDE, REMAINDER -> divide(op, in);
            case SHIFT_LEFT, SHIFT_RIGHT -> shift(op, in);
            case BIT_AND, AND -> in.integers(i -> in.bits(0, i) & in.bits(1, i));
            case BIT_OR, OR -> in.integers(i -> in.bits(0, i) | in.bits(1, i));
            case BIT_XOR, XOR -> in.integers(i -> in.bits(0, i) ^ in.bits(1, i));
            default -> null;
        };
    }

    private static @Nullable Constant divide(Op op, Lanes in) {
        if (!in.all(i -> in.bits(1, i) != 0)) {
            return null;
        } else if (in.scalar().family != Scalar.Family.SIGNED) {
            return in.integers(i -> op == Op.DIVIDE
                    ? Long.divideUnsigned(in.bits(0, i), in.bits(1, i))
                    : Long.remainderUnsigned(in.bits(0, i), in.bits(1, i)));
        } else if (op == Op.DIVIDE) {
            return in.integers(i -> in.bits(0, i) / in.bits(1, i));
        }
        return in.all(i -> in.bits(0, i) >= 0 && in.bits(1, i) > 0)
                ? in.integers(i -> in.bits(0, i) % in.bits(1, i))
                : null;
    }

    private static @Nullable Constant shift(Op op, Lanes in) {
        if (!in.all(i -> in.bits(1, i) >= 0 && in.bits(1, i) < in.scalar().bits)) {
            return null;
        } else if (op == Op.SHIFT_LEFT) {
            return in.integers(i -> in.bits(0, i) << in.bits(1, i));
        }
        boolean signed = in.scalar().family == Scalar.Family.SIGNED;
        return in.integers(i -> signed ? in.bits(0, i) >> in.bits(1, i) : in.bits(0, i) >>> in.bits(1, i));
    }
}
