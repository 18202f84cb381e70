package org.glslflow.listing;

import java.util.List;
import java.util.Locale;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Reads the numbers that Mesa prints, and writes them the same way. */
public final class MesaNumbers {
    private static final int PRINTED_DIGITS = 6;

    private MesaNumbers() {}

    /** The constant with these components, or null if they are not numbers or not as many as the type has. */
    public static Expr.@Nullable Literal read(Type.Numeric type, List<String> components, Origin origin) {
        if (components.size() != type.size()) {
            return null;
        }
        long[] bits = new long[type.size()];
        boolean rounded = false;
        try {
            for (int i = 0; i < bits.length; i++) {
                String text = components.get(i);
                bits[i] = type.scalar().isFloat() ? Double.doubleToLongBits(floating(text)) : integer(text);
                rounded |= type.scalar().isFloat() && isRounded(text);
            }
        } catch (NumberFormatException e) {
            return null;
        }
        return new Expr.Literal(
                new Constant.Components(type, bits),
                rounded ? Expr.Provenance.ROUNDED : Expr.Provenance.LITERAL,
                origin);
    }

    /** An array or a struct of constants, which is as doubtful as the most doubtful of them. */
    public static Expr.Literal aggregate(Type type, List<Expr.Literal> parts, Origin origin) {
        Expr.Provenance provenance =
                parts.stream().map(Expr.Literal::provenance).reduce(Expr.Provenance.LITERAL, Expr.Provenance::weaker);
        return new Expr.Literal(
                new Constant.Aggregate(
                        type, parts.stream().map(Expr.Literal::value).toList()),
                provenance,
                origin);
    }

    /** A decimal or hexadecimal integer of up to 64 bits, or a bool. */
    public static long integer(String text) {
        if (text.equals("true") || text.equals("false")) {
            return text.equals("true") ? 1 : 0;
        }
        if (text.startsWith("0x")) {
            return Long.parseUnsignedLong(text.substring(2), 16);
        }
        return text.startsWith("-") ? Long.parseLong(text) : Long.parseUnsignedLong(text);
    }

    private static double floating(String text) {
        return switch (text) {
            case "inf" -> Double.POSITIVE_INFINITY;
            case "-inf" -> Double.NEGATIVE_INFINITY;
            case "nan", "-nan" -> Double.NaN;
            default -> Double.parseDouble(text);
        };
    }

    /** Whether this is C's {@code %f} or {@code %e}. GLSL IR keeps {@code %a} for tiny values, so its zeros are exact. */
    private static boolean isRounded(String text) {
        int exponent = text.indexOf('e');
        int digits = (exponent < 0 ? text.length() : exponent) - text.indexOf('.') - 1;
        return digits == PRINTED_DIGITS && text.contains(".") && !text.contains("x") && floating(text) != 0;
    }

    /** One component as Mesa would print it, or with more digits if that would change its value. */
    public static String write(Constant.Components constant, int component) {
        Scalar scalar = constant.type().scalar();
        if (!scalar.isFloat()) {
            long bits = constant.bits(component);
            return scalar.family == Scalar.Family.SIGNED ? Long.toString(bits) : Long.toUnsignedString(bits);
        }
        double value = constant.asDouble(component);
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
        }
        String usual = String.format(Locale.ROOT, Math.abs(value) > 1e6 ? "%e" : "%f", value);
        if (scalar == Scalar.DOUBLE) {
            return Double.parseDouble(usual) == value ? usual : Double.toString(value);
        }
        return Float.parseFloat(usual) == (float) value ? usual : Float.toString((float) value);
    }
}
