package org.glslflow.ir.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** Numeric operands and a result type, for working component by component. A scalar operand fills every lane. */
record Lanes(List<Constant.Components> operands, Type.Numeric result) {
    private static final int HALF_FRACTION_BITS = 10;
    private static final int HALF_MIN_EXPONENT = -14;
    private static final double HALF_MAX = 65504;

    static @Nullable Lanes of(List<Constant> operands, Type result) {
        List<Constant.Components> numeric = new ArrayList<>(operands.size());
        for (Constant operand : operands) {
            if (!(operand instanceof Constant.Components components) || hasNaN(operand)) {
                return null;
            }
            numeric.add(components);
        }
        return result instanceof Type.Numeric type && !numeric.isEmpty() ? new Lanes(numeric, type) : null;
    }

    /** Only a dump can spell one. GPUs need not have NaNs, so nothing that is computed from one is known. */
    static boolean hasNaN(Constant constant) {
        if (!(constant instanceof Constant.Components value)) {
            return ((Constant.Aggregate) constant).parts().stream().anyMatch(Lanes::hasNaN);
        }
        for (int i = 0; i < value.type().size(); i++) {
            if (Double.isNaN(value.asDouble(i))) {
                return true;
            }
        }
        return false;
    }

    int count() {
        return operands.size();
    }

    Type.Numeric type(int operand) {
        return operands.get(operand).type();
    }

    Scalar scalar() {
        return type(0).scalar();
    }

    long bits(int operand, int lane) {
        return operands.get(operand).bits(type(operand).isScalar() ? 0 : lane);
    }

    double real(int operand, int lane) {
        return operands.get(operand).asDouble(type(operand).isScalar() ? 0 : lane);
    }

    /** Orders two operands in one lane. The two zeros are equal. */
    int compare(int left, int right, int lane) {
        if (scalar().isFloat()) {
            return Double.compare(real(left, lane) + 0.0, real(right, lane) + 0.0);
        }
        return scalar().family == Scalar.Family.SIGNED
                ? Long.compare(bits(left, lane), bits(right, lane))
                : Long.compareUnsigned(bits(left, lane), bits(right, lane));
    }

    /** Whether there are {@code count} operands, and each is a scalar or has {@code size} components. */
    boolean fit(int count, int size) {
        for (Constant.Components operand : operands) {
            if (!operand.type().isScalar() && operand.type().size() != size) {
                return false;
            }
        }
        return operands.size() == count;
    }

    boolean all(IntPredicate test) {
        for (int lane = 0; lane < result.size(); lane++) {
            if (!test.test(lane)) {
                return false;
            }
        }
        return true;
    }

    Constant.Components integers(IntToLongFunction lane) {
        long[] bits = new long[result.size()];
        Arrays.setAll(bits, lane);
        return new Constant.Components(result, bits);
    }

    Constant.Components booleans(IntPredicate lane) {
        return integers(i -> lane.test(i) ? 1 : 0);
    }

    /** Null unless every component is a finite number of the result's type: GPUs need not have infinities or NaNs. */
    Constant.@Nullable Components reals(IntToDoubleFunction lane) {
        if (!result.scalar().isFloat()) {
            return null;
        }
        Constant.Components value = integers(i -> Double.doubleToLongBits(lane.applyAsDouble(i)));
        return all(i -> isRepresentable(value.asDouble(i))) ? value : null;
    }

    /** How the narrow floats round is the implementation's choice, so only exact halves are known. */
    private boolean isRepresentable(double value) {
        if (result.scalar().bits >= Float.SIZE) {
            return Double.isFinite(value);
        }
        double units = Math.scalb(value, HALF_FRACTION_BITS - Math.max(Math.getExponent(value), HALF_MIN_EXPONENT));
        return result.scalar() == Scalar.FLOAT16 && Math.abs(value) <= HALF_MAX && units == Math.rint(units);
    }
}
