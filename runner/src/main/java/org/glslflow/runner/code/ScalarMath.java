package org.glslflow.runner.code;

/** What each pure instruction computes for one lane, on the bits that {@link ValueKind} describes. */
public final class ScalarMath {
    private ScalarMath() {}

    /** Takes up to three operands, of which the first is of the kind {@code from}. */
    public static long apply(Primitive op, ValueKind from, ValueKind to, long a, long b, long c, long immediate) {
        return switch (op) {
            case COPY, READ, BITCAST -> a;
            case SELECT -> a != 0 ? b : c;
            case CONVERT, UCONVERT -> convert(from, to, a, op == Primitive.UCONVERT);
            case OFFSET -> a < 0 || b < 0 || b >= c ? -1 : a + b * immediate;
            case UNPACK_HALF -> Float.floatToRawIntBits(FloatMath.unpackHalf((int) a));
            default ->
                switch (from) {
                    case FLOAT -> floats(op, a, b, c);
                    case DOUBLE -> reals(op, from, from.decode(a), b, c);
                    case INT -> (int) integers(op, 32, a, b, c);
                    case LONG -> integers(op, 64, a, b, c);
                    case BOOL -> integers(op, 64, a, b, c) & 1;
                };
        };
    }

    /** Whether GLSL gives no meaning to a result, be it a NaN or what this runner happens to compute. */
    public static boolean isUndefined(Primitive op, ValueKind kind, long a, long b, long result) {
        return switch (op) {
            case OFFSET -> result < 0 && a >= 0;
            case ATAN2 -> kind.decode(a) == 0 && kind.decode(b) == 0;
            case POW -> kind.decode(a) < 0 || (kind.decode(a) == 0 && kind.decode(b) <= 0) || isNaN(kind, result);
            default -> isNaN(kind, result);
        };
    }

    public static boolean isNaN(ValueKind kind, long bits) {
        return kind.isFloat() && Double.isNaN(kind.decode(bits));
    }

    private static long floats(Primitive op, long first, long second, long third) {
        float a = Float.intBitsToFloat((int) first);
        float b = Float.intBitsToFloat((int) second);
        float c = Float.intBitsToFloat((int) third);
        return switch (op) {
            case ADD -> bits(a + b);
            case MULTIPLY -> bits(a * b);
            case MULTIPLY_ADD -> bits(a * b + c);
            case MULTIPLY_SUBTRACT -> bits(a * b - c);
            case SUBTRACT_PRODUCT -> bits(c - a * b);
            case FMA -> bits(Math.fma(a, b, c));
            case SIN -> bits(FloatMath.sin(a));
            case COS -> bits(FloatMath.cos(a));
            case EXP2 -> bits(FloatMath.exp2(a));
            case LOG2 -> bits(FloatMath.log2(a));
            case POW -> bits(FloatMath.pow(a, b));
            case ATAN2 -> bits(FloatMath.atan2(a, b));
            case LDEXP -> {
                float scaled = Math.scalb(a, (int) second);
                yield bits(Math.abs(scaled) < Float.MIN_NORMAL ? scaled * 0 : scaled);
            }
            case PACK_HALF -> FloatMath.packHalf(a);
            default -> reals(op, ValueKind.FLOAT, a, second, third);
        };
    }

    private static long bits(float value) {
        return Float.floatToRawIntBits(value);
    }

    /** For floats too: a double has enough digits that rounding twice gives the same result. */
    private static long reals(Primitive op, ValueKind kind, double a, long second, long third) {
        double b = kind.decode(second);
        return switch (op) {
            case LESS -> a < b ? 1 : 0;
            case LESS_EQUAL -> a <= b ? 1 : 0;
            case EQUAL -> a == b ? 1 : 0;
            case NOT_EQUAL -> a != b ? 1 : 0;
            case IS_NAN -> Double.isNaN(a) ? 1 : 0;
            case IS_INFINITE -> Double.isInfinite(a) ? 1 : 0;
            case EXPONENT -> exponent(a);
            case LDEXP -> kind.encode(Math.scalb(a, (int) second));
            default -> kind.encode(real(op, a, b, kind.decode(third)));
        };
    }

    private static int exponent(double x) {
        if (x == 0 || !Double.isFinite(x)) {
            return 0;
        }
        return Math.abs(x) < Double.MIN_NORMAL ? Math.getExponent(x * 0x1p60) - 59 : Math.getExponent(x) + 1;
    }

    private static double real(Primitive op, double a, double b, double c) {
        return switch (op) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case NEGATE -> -a;
            case ABS -> Math.abs(a);
            case SIGN -> a > 0 ? 1 : a < 0 ? -1 : 0;
            case MIN -> Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.min(a, b);
            case MAX -> Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.max(a, b);
            case CLAMP -> real(Primitive.MIN, real(Primitive.MAX, a, b, 0), c, 0);
            case FLOOR -> Math.floor(a) + 0.0;
            case FRACT -> a - (Math.floor(a) + 0.0);
            case TRUNCATE -> a < 0 ? Math.ceil(a) : Math.floor(a);
            case ROUND -> Math.rint(a);
            case SQRT -> Math.sqrt(a);
            case FMA -> Math.fma(a, b, c);
            case STEP -> b < a ? 0 : 1;
            default -> throw new IllegalArgumentException(op + " of floats");
        };
    }

    /** Division by zero gives all ones, and a shift takes its count modulo the width, as on most GPUs. */
    private static long integers(Primitive op, int width, long a, long b, long c) {
        long ones = -1L >>> (64 - width);
        int shift = (int) b & (width - 1);
        return switch (op) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> b == 0 ? -1 : a / b;
            case UDIVIDE -> b == 0 ? -1 : Long.divideUnsigned(a & ones, b & ones);
            case REMAINDER -> b == 0 ? -1 : a % b;
            case UREMAINDER -> b == 0 ? -1 : Long.remainderUnsigned(a & ones, b & ones);
            case NEGATE -> -a;
            case ABS -> Math.abs(a);
            case SIGN -> Long.signum(a);
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case CLAMP -> Math.min(Math.max(a, b), c);
            case UMIN -> Long.compareUnsigned(a, b) < 0 ? a : b;
            case UMAX -> Long.compareUnsigned(a, b) < 0 ? b : a;
            case AND -> a & b;
            case OR -> a | b;
            case XOR -> a ^ b;
            case NOT -> ~a;
            case SHIFT_LEFT -> a << shift;
            case SHIFT_RIGHT -> a >> shift;
            case USHIFT_RIGHT -> (a & ones) >>> shift;
            case BIT_COUNT -> Long.bitCount(a & ones);
            case REVERSE_BITS -> Long.reverse(a) >>> (64 - width);
            case LOWEST_BIT -> a == 0 ? -1 : Long.numberOfTrailingZeros(a);
            case HIGHEST_BIT -> 63 - Long.numberOfLeadingZeros(a & ones);
            case LESS -> a < b ? 1 : 0;
            case LESS_EQUAL -> a <= b ? 1 : 0;
            case ULESS -> Long.compareUnsigned(a, b) < 0 ? 1 : 0;
            case ULESS_EQUAL -> Long.compareUnsigned(a, b) <= 0 ? 1 : 0;
            case EQUAL -> a == b ? 1 : 0;
            case NOT_EQUAL -> a != b ? 1 : 0;
            default -> throw new IllegalArgumentException(op + " of integers");
        };
    }

    /** {@code isUnsigned} is about the integer side, or the source if both are integers. */
    private static long convert(ValueKind from, ValueKind to, long bits, boolean isUnsigned) {
        if (from.isFloat()) {
            double number = from.decode(bits);
            if (to == ValueKind.LONG && isUnsigned && number >= 0x1p63) {
                return (long) (number - 0x1p63) | Long.MIN_VALUE;
            }
            return to == ValueKind.INT && !isUnsigned ? (int) number : to.encode(number);
        }
        long value = isUnsigned && from == ValueKind.INT ? bits & 0xffffffffL : bits;
        return switch (to) {
            case INT -> (int) value;
            case LONG -> value;
            case BOOL -> value != 0 ? 1 : 0;
            case FLOAT, DOUBLE -> to.encode(isUnsigned && value < 0 ? (double) (value >>> 1 | (value & 1)) * 2 : value);
        };
    }
}
