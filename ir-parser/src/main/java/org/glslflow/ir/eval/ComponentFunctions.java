package org.glslflow.ir.eval;

import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Op;
import org.jspecify.annotations.Nullable;

/** The built-in functions that work component by component. Outside a function's domain the formulas give NaN. */
final class ComponentFunctions {
    static final Set<String> BY_COMPONENT = words("""
        radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt
        inversesqrt abs sign floor ceil trunc round roundEven fract mod min max clamp mix step smoothstep fma ldexp
        isnan isinf not lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual matrixCompMult
        floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat doubleBitsToInt64 doubleBitsToUint64
        int64BitsToDouble uint64BitsToDouble bitCount findLSB findMSB bitfieldReverse bitfieldExtract bitfieldInsert
        """);
    static final Set<String> OF_WHOLE_VALUES = words("""
        dot length distance normalize cross faceforward reflect refract outerProduct transpose determinant inverse
        any all packUnorm2x16 packUnorm4x8 packSnorm2x16 packSnorm4x8
        unpackUnorm2x16 unpackUnorm4x8 unpackSnorm2x16 unpackSnorm4x8
        """);

    private ComponentFunctions() {}

    private static Set<String> words(String text) {
        return Set.of(text.replace('\n', ' ').split(" "));
    }

    static @Nullable Constant apply(String name, Lanes in) {
        boolean isByComponent =
                BY_COMPONENT.contains(name) && in.fit(in.count(), in.result().size());
        Constant result = isByComponent ? byComponent(name, in) : null;
        if (result == null) {
            result = in.scalar().isFloat() ? Geometry.apply(name, in) : null;
        }
        return result != null ? result : BitFunctions.apply(name, in);
    }

    private static @Nullable Constant byComponent(String name, Lanes in) {
        return switch (in.count()) {
            case 1 -> unary(name, in);
            case 2 -> binary(name, in);
            case 3 -> ternary(name, in);
            default -> null;
        };
    }

    private static @Nullable Constant unary(String name, Lanes in) {
        if (name.contains("BitsTo")) {
            return Conversions.reinterpret(in);
        } else if (!in.scalar().isFloat()) {
            return switch (name) {
                case "abs" -> in.integers(i -> Math.abs(in.bits(0, i)));
                case "sign" -> in.integers(i -> Long.signum(in.bits(0, i)));
                case "not" -> Operators.apply(Op.NOT, in);
                default -> null;
            };
        } else if (name.equals("isnan") || name.equals("isinf")) {
            return in.all(i -> Double.isFinite(in.real(0, i))) ? in.booleans(i -> false) : null;
        }
        DoubleUnaryOperator function = realFunction(name);
        return function == null ? null : in.reals(i -> function.applyAsDouble(in.real(0, i)));
    }

    private static @Nullable DoubleUnaryOperator realFunction(String name) {
        return switch (name) {
            case "radians" -> Math::toRadians;
            case "degrees" -> Math::toDegrees;
            case "sin" -> StrictMath::sin;
            case "cos" -> StrictMath::cos;
            case "tan" -> StrictMath::tan;
            case "asin" -> StrictMath::asin;
            case "acos" -> StrictMath::acos;
            case "atan" -> StrictMath::atan;
            case "sinh" -> StrictMath::sinh;
            case "cosh" -> StrictMath::cosh;
            case "tanh" -> StrictMath::tanh;
            case "asinh" -> x -> Math.copySign(StrictMath.log(Math.abs(x) + Math.hypot(x, 1)), x);
            case "acosh" -> x -> StrictMath.log(x + Math.sqrt(x - 1) * Math.sqrt(x + 1));
            case "atanh" -> x -> (StrictMath.log1p(x) - StrictMath.log1p(-x)) / 2;
            case "exp" -> StrictMath::exp;
            case "log" -> StrictMath::log;
            case "exp2" -> x -> StrictMath.pow(2, x);
            case "log2" ->
                x -> Math.getExponent(x) + StrictMath.log(Math.scalb(x, -Math.getExponent(x))) / StrictMath.log(2);
            case "sqrt" -> Math::sqrt;
            case "inversesqrt" -> x -> 1 / Math.sqrt(x);
            case "abs" -> Math::abs;
            case "sign" -> Math::signum;
            case "floor" -> Math::floor;
            case "ceil" -> Math::ceil;
            case "trunc" -> x -> x < 0 ? Math.ceil(x) : Math.floor(x);
            case "round" -> x -> x - Math.floor(x) == 0.5 ? Double.NaN : Math.rint(x);
            case "roundEven" -> Math::rint;
            case "fract" -> x -> x - Math.floor(x);
            default -> null;
        };
    }

    private static @Nullable Constant binary(String name, Lanes in) {
        return switch (name) {
            case "min" -> in.integers(i -> in.bits(in.compare(1, 0, i) < 0 ? 1 : 0, i));
            case "max" -> in.integers(i -> in.bits(in.compare(0, 1, i) < 0 ? 1 : 0, i));
            case "lessThan" -> Operators.apply(Op.LESS, in);
            case "lessThanEqual" -> Operators.apply(Op.LESS_EQUAL, in);
            case "greaterThan" -> Operators.apply(Op.GREATER, in);
            case "greaterThanEqual" -> Operators.apply(Op.GREATER_EQUAL, in);
            case "equal" -> Operators.apply(Op.EQUAL, in);
            case "notEqual" -> Operators.apply(Op.NOT_EQUAL, in);
            case "atan" -> reals(in, (y, x) -> x == 0 && y == 0 ? Double.NaN : StrictMath.atan2(y, x));
            case "pow" -> reals(in, (x, y) -> x < 0 || (x == 0 && y <= 0) ? Double.NaN : StrictMath.pow(x, y));
            case "mod" -> reals(in, ComponentFunctions::mod);
            case "step" -> reals(in, (edge, x) -> x < edge ? 0 : 1);
            case "ldexp" -> reals(in, (x, exponent) -> Math.scalb(x, (int) exponent));
            case "matrixCompMult" -> reals(in, (x, y) -> x * y);
            default -> null;
        };
    }

    private static @Nullable Constant reals(Lanes in, DoubleBinaryOperator function) {
        return in.reals(i -> function.applyAsDouble(in.real(0, i), in.real(1, i)));
    }

    private static @Nullable Constant ternary(String name, Lanes in) {
        return switch (name) {
            case "clamp" -> in.all(i -> in.compare(1, 2, i) <= 0) ? in.integers(i -> in.bits(clamped(in, i), i)) : null;
            case "mix" ->
                in.type(2).scalar().isFloat()
                        ? in.reals(i -> in.real(0, i) * (1 - in.real(2, i)) + in.real(1, i) * in.real(2, i))
                        : in.integers(i -> in.bits(in.bits(2, i) != 0 ? 1 : 0, i));
            case "smoothstep" -> in.reals(i -> smoothstep(in.real(0, i), in.real(1, i), in.real(2, i)));
            case "fma" -> in.reals(i -> Math.fma(in.real(0, i), in.real(1, i), in.real(2, i)));
            default -> null;
        };
    }

    /** Unknown where rounding the quotient would make the result jump by a whole period. */
    private static double mod(double x, double y) {
        double periods = Math.floor(x / y);
        return periods == Math.floor((float) (x / y)) ? x - y * periods : Double.NaN;
    }

    /** Which of {@code clamp}'s operands is its result. */
    private static int clamped(Lanes in, int lane) {
        if (in.compare(0, 1, lane) < 0) {
            return 1;
        }
        return in.compare(0, 2, lane) > 0 ? 2 : 0;
    }

    private static double smoothstep(double low, double high, double x) {
        double t = Math.min(Math.max((x - low) / (high - low), 0), 1);
        return low < high ? t * t * (3 - 2 * t) : Double.NaN;
    }
}
