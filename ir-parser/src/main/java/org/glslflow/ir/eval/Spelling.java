package org.glslflow.ir.eval;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.IntStream;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;

/** Writes constants as the shortest GLSL source that reads back as the same value. */
public final class Spelling {
    private static final int PLAIN_EXPONENTS = 7;

    private Spelling() {}

    /** For example {@code 0.1}, {@code 3u}, {@code vec3(1.0)}. A negative number starts with a minus sign. */
    public static String of(Constant constant) {
        if (constant instanceof Constant.Aggregate aggregate) {
            return call(
                    aggregate.type(),
                    aggregate.parts().stream().map(Spelling::of).toList());
        }
        Constant.Components value = (Constant.Components) constant;
        if (value.type().isScalar()) {
            return scalar(value, 0);
        }
        int count = isOneScalar(value) ? 1 : value.type().size();
        return call(
                value.type(),
                IntStream.range(0, count).mapToObj(i -> scalar(value, i)).toList());
    }

    /** As a value is shown, not as it is written: with every component, and with NaN and infinity by name. */
    public static String ofValue(Constant constant) {
        if (constant instanceof Constant.Aggregate aggregate) {
            return call(
                    aggregate.type(),
                    aggregate.parts().stream().map(Spelling::ofValue).toList());
        }
        Constant.Components value = (Constant.Components) constant;
        List<String> parts = IntStream.range(0, value.type().size())
                .mapToObj(i -> digits(value, i))
                .toList();
        return value.type().isScalar() ? parts.get(0) : call(value.type(), parts);
    }

    /** A component with no suffix: the shortest digits, a bool, {@code NaN} or {@code Infinity}. */
    public static String digits(Constant.Components value, int component) {
        Scalar scalar = value.type().scalar();
        long bits = value.bits(component);
        if (scalar.isFloat()) {
            double number = value.asDouble(component);
            return Double.isFinite(number) ? real(number, scalar != Scalar.DOUBLE, "") : Double.toString(number);
        }
        return scalar.bits == 1
                ? Boolean.toString(bits != 0)
                : scalar == Scalar.UINT64 ? Long.toUnsignedString(bits) : Long.toString(bits);
    }

    private static String call(Type type, List<String> arguments) {
        return type + "(" + String.join(", ", arguments) + ")";
    }

    /** Whether a constructor makes the value from its first component alone. */
    private static boolean isOneScalar(Constant.Components value) {
        int rows = value.type().rows();
        return IntStream.range(0, value.type().size())
                .allMatch(i -> value.bits(i) == (value.type().isMatrix() && i / rows != i % rows ? 0 : value.bits(0)));
    }

    private static String scalar(Constant.Components value, int component) {
        long bits = value.bits(component);
        Scalar scalar = value.type().scalar();
        return switch (scalar) {
            case BOOL, BITS1 -> bits != 0 ? "true" : "false";
            case INT -> bits == Integer.MIN_VALUE ? "(-2147483647 - 1)" : Long.toString(bits);
            case UINT -> bits + "u";
            case INT64 -> bits + "l";
            case UINT64 -> Long.toUnsignedString(bits) + "ul";
            case INT8, UINT8, INT16, UINT16 -> scalar.spelling + "(" + bits + ")";
            case FLOAT -> real(value.asDouble(component), true, "");
            case DOUBLE -> real(value.asDouble(component), false, "lf");
            case FLOAT16, BFLOAT16, FLOAT_E4M3, FLOAT_E5M2 ->
                scalar.spelling + "(" + real(value.asDouble(component), true, "") + ")";
            case BITS8, BITS16, BITS32, BITS64 -> "0x" + Long.toHexString(bits);
        };
    }

    /** {@code Float.toString} would do, but before Java 19 it sometimes prints more digits than are needed. */
    private static String real(double value, boolean single, String suffix) {
        if (!Double.isFinite(value)) {
            return "(" + (Double.isNaN(value) ? 0.0 : Math.signum(value)) + suffix + " / 0.0)";
        } else if (value == 0) {
            return value + suffix;
        }
        BigDecimal exact = new BigDecimal(value);
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = exact.round(new MathContext(digits)).stripTrailingZeros();
            double read = single ? Float.parseFloat(rounded.toString()) : Double.parseDouble(rounded.toString());
            if (read == (single ? (float) value : value)) {
                return decimal(rounded) + suffix;
            }
        }
    }

    private static String decimal(BigDecimal number) {
        int exponent = number.precision() - number.scale() - 1;
        if (Math.abs(exponent) >= PLAIN_EXPONENTS) {
            return decimal(number.scaleByPowerOfTen(-exponent)) + "e" + exponent;
        }
        return number.scale() > 0 ? number.toPlainString() : number.toPlainString() + ".0";
    }
}
