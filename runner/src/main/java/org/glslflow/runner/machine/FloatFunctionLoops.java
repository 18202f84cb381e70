package org.glslflow.runner.machine;

import java.util.Arrays;
import org.glslflow.runner.code.FloatMath;
import org.glslflow.runner.code.ValueKind;

/**
 * Float functions on the lanes in {@code [from, to)}. Where the form without branches is wrong for rare arguments, the loop
 * also leaves something other than zero in {@code alarms} for those lanes, which are then done again one by one.
 */
final class FloatFunctionLoops {
    /** A float of {@link FloatMath#NEAR} or more overflows when it is multiplied by this. */
    private static final float OVERFLOW = 0x1p106f;

    private final float[] alarms;
    private final float[] zeros;
    private final float[] scratch;

    FloatFunctionLoops(int width) {
        alarms = new float[width];
        zeros = new float[width];
        scratch = new float[width];
    }

    /** False if there is no loop for the instruction. */
    boolean execute(BoundInstruction op, int from, int to, long[] active) {
        if (op.out.kind != ValueKind.FLOAT) {
            return IntegerLoops.fromFloats(op, from, to);
        }
        float[] a = op.a.floats();
        float[] out = op.out.newFloats();
        switch (op.primitive) {
            case MIN -> min(a, op.b.floats(), out, alarms, from, to);
            case MAX -> max(a, op.b.floats(), out, alarms, from, to);
            case CLAMP -> clamp(a, op.b.floats(), op.c.floats(), out, alarms, from, to);
            case FLOOR -> floor(a, out, alarms, from, to);
            case FRACT -> {
                floor(a, scratch, alarms, from, to);
                FloatLoops.subtract(a, scratch, out, from, to);
            }
            case SIGN -> sign(a, out, alarms, from, to);
            case STEP -> step(a, op.b.floats(), out, alarms, from, to);
            case SIN -> sin(a, out, alarms, from, to);
            case COS -> cos(a, out, alarms, from, to);
            default -> {
                return exactly(op, a, out, from, to);
            }
        }
        int first = Arrays.mismatch(alarms, from, to, zeros, from, to);
        if (first >= 0) {
            redo(op, out, from + first, to, active);
        }
        return true;
    }

    private void redo(BoundInstruction op, float[] out, int from, int to, long[] active) {
        float[] a = op.a.floats();
        float[] b = op.b.floats();
        float[] c = op.c.floats();
        for (int i = from; i < to; i++) {
            if (alarms[i] != 0 && (active[i >> 6] >>> (i & ~3) & 15) != 0) {
                out[i] = switch (op.primitive) {
                    case MIN -> FloatMath.min(a[i], b[i]);
                    case MAX -> FloatMath.max(a[i], b[i]);
                    case CLAMP -> FloatMath.min(FloatMath.max(a[i], b[i]), c[i]);
                    case SIN -> FloatMath.sin(a[i]);
                    case COS -> FloatMath.cos(a[i]);
                    default -> Float.intBitsToFloat((int) op.apply(op.a.get(i), op.b.get(i), 0));
                };
            }
        }
    }

    private boolean exactly(BoundInstruction op, float[] a, float[] out, int from, int to) {
        switch (op.primitive) {
            case ROUND -> round(a, out, from, to);
            case ATAN2 -> atan2(a, op.b.floats(), out, from, to);
            case EXP2 -> exp2(a, out, from, to);
            case LOG2 -> log2(a, out, from, to);
            case POW -> pow(op.b, a, out, from, to);
            default -> {
                return false;
            }
        }
        return true;
    }

    private static void min(float[] a, float[] b, float[] out, float[] alarms, int from, int to) {
        for (int i = from; i < to; i++) {
            float least = Math.min(a[i], b[i]);
            out[i] = least;
            alarms[i] = FloatMath.zeroIfFinite(least);
        }
    }

    private static void max(float[] a, float[] b, float[] out, float[] alarms, int from, int to) {
        for (int i = from; i < to; i++) {
            float greatest = Math.max(a[i], b[i]);
            out[i] = greatest;
            alarms[i] = FloatMath.zeroIfFinite(greatest);
        }
    }

    private static void clamp(float[] a, float[] low, float[] high, float[] out, float[] alarms, int from, int to) {
        for (int i = from; i < to; i++) {
            float clamped = Math.min(Math.max(a[i], low[i]), high[i]);
            out[i] = clamped;
            alarms[i] = FloatMath.zeroIfFinite(clamped);
        }
    }

    private static void sin(float[] a, float[] out, float[] alarms, int from, int to) {
        for (int i = from; i < to; i++) {
            float x = a[i];
            out[i] = FloatMath.nearSin(x);
            alarms[i] = FloatMath.zeroIfFinite(x * OVERFLOW);
        }
    }

    private static void cos(float[] a, float[] out, float[] alarms, int from, int to) {
        for (int i = from; i < to; i++) {
            float x = a[i];
            out[i] = FloatMath.nearCos(x);
            alarms[i] = FloatMath.zeroIfFinite(x * OVERFLOW);
        }
    }

    private static void floor(float[] a, float[] out, float[] alarms, int from, int to) {
        for (int i = from; i < to; i++) {
            float x = a[i];
            out[i] = FloatMath.nearFloor(x);
            alarms[i] = FloatMath.zeroIfFinite(x * OVERFLOW);
        }
    }

    private static void round(float[] a, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = (float) Math.rint(a[i]);
        }
    }

    private static void sign(float[] a, float[] out, float[] alarms, int from, int to) {
        for (int i = from; i < to; i++) {
            float x = a[i];
            out[i] = FloatMath.signOfNumber(x);
            alarms[i] = FloatMath.zeroIfFinite(x);
        }
    }

    private static void step(float[] edge, float[] a, float[] out, float[] alarms, int from, int to) {
        for (int i = from; i < to; i++) {
            float x = a[i] - edge[i];
            out[i] = FloatMath.minusOneIfNegative(x) + 1;
            alarms[i] = FloatMath.zeroIfFinite(x);
        }
    }

    private static void atan2(float[] y, float[] x, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = FloatMath.atan2(y[i], x[i]);
        }
    }

    private static void exp2(float[] a, float[] out, int from, int to) {
        exp2OfRest(a, out, from, to);
        scale(a, out, from, to);
    }

    private static void exp2OfRest(float[] a, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = FloatMath.exp2OfRest(a[i]);
        }
    }

    private static void scale(float[] a, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = FloatMath.scale(out[i], a[i]);
        }
    }

    private void log2(float[] a, float[] out, int from, int to) {
        split(a, alarms, out, from, to);
        addLog2(alarms, out, from, to);
    }

    private static void split(float[] a, float[] significands, float[] exponents, int from, int to) {
        for (int i = from; i < to; i++) {
            float x = a[i];
            significands[i] = FloatMath.significand(x);
            exponents[i] = FloatMath.exponent(x);
        }
    }

    private static void addLog2(float[] significands, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = FloatMath.log2OfSignificand(significands[i]) + out[i];
        }
    }

    private void pow(Register power, float[] a, float[] out, int from, int to) {
        float[] y = power.floats();
        if (power.isUniform && power.scalar() == 4) {
            FloatLoops.multiply(a, a, scratch, from, to);
            FloatLoops.multiply(scratch, scratch, out, from, to);
            return;
        }
        log2(a, scratch, from, to);
        FloatLoops.multiply(scratch, y, scratch, from, to);
        exp2(scratch, out, from, to);
        if (!power.isUniform || FloatMath.isSmallWholePower(power.scalar())) {
            wholePowers(a, y, out, from, to);
        }
    }

    private static void wholePowers(float[] a, float[] y, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            if (FloatMath.isSmallWholePower(y[i])) {
                out[i] = FloatMath.pow(a[i], y[i]);
            }
        }
    }
}
