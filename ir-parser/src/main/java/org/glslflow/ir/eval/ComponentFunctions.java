package org.glslflow.ir.eval;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongUnaryOperator;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Op;
import org.jspecify.annotations.Nullable;

/** The built-in functions that work component by component. Outside a function's domain the formulas give NaN. */
final class ComponentFunctions {
    private ComponentFunctions() {}

    static @Nullable Formula formula(BuiltinKind kind) {
        return switch (kind) {
            case RADIANS -> unary(Math::toRadians);
            case DEGREES -> unary(Math::toDegrees);
            case SIN -> unary(StrictMath::sin);
            case COS -> unary(StrictMath::cos);
            case TAN -> unary(StrictMath::tan);
            case ASIN -> unary(StrictMath::asin);
            case ACOS -> unary(StrictMath::acos);
            case ATAN ->
                in -> (in.count() == 1 ? unary(StrictMath::atan) : binary(ComponentFunctions::angle)).apply(in);
            case SINH -> unary(StrictMath::sinh);
            case COSH -> unary(StrictMath::cosh);
            case TANH -> unary(StrictMath::tanh);
            case ASINH -> unary(ComponentFunctions::asinh);
            case ACOSH -> unary(x -> StrictMath.log(x + Math.sqrt(x - 1) * Math.sqrt(x + 1)));
            case ATANH -> unary(x -> (StrictMath.log1p(x) - StrictMath.log1p(-x)) / 2);
            case POW -> binary((x, y) -> x < 0 || (x == 0 && y <= 0) ? Double.NaN : StrictMath.pow(x, y));
            case EXP -> unary(StrictMath::exp);
            case LOG -> unary(StrictMath::log);
            case EXP2 -> unary(x -> StrictMath.pow(2, x));
            case LOG2 -> unary(ComponentFunctions::log2);
            case SQRT -> unary(Math::sqrt);
            case INVERSE_SQRT -> unary(x -> 1 / Math.sqrt(x));
            case ABS -> signed(Math::abs, Math::abs);
            case SIGN -> signed(Math::signum, Long::signum);
            case FLOOR -> unary(Math::floor);
            case CEIL -> unary(Math::ceil);
            case TRUNC -> unary(x -> x < 0 ? Math.ceil(x) : Math.floor(x));
            case ROUND -> unary(x -> x - Math.floor(x) == 0.5 ? Double.NaN : Math.rint(x));
            case ROUND_EVEN -> unary(Math::rint);
            case FRACT -> unary(x -> x - Math.floor(x));
            case MOD -> binary(ComponentFunctions::mod);
            case MIN -> Formula.byComponent(2, in -> in.integers(i -> in.bits(in.compare(1, 0, i) < 0 ? 1 : 0, i)));
            case MAX -> Formula.byComponent(2, in -> in.integers(i -> in.bits(in.compare(0, 1, i) < 0 ? 1 : 0, i)));
            case CLAMP -> Formula.byComponent(3, ComponentFunctions::clamp);
            case MIX -> Formula.byComponent(3, ComponentFunctions::mix);
            case STEP -> binary((edge, x) -> x < edge ? 0 : 1);
            case SMOOTHSTEP ->
                Formula.byComponent(3, in -> in.reals(i -> smoothstep(in.real(0, i), in.real(1, i), in.real(2, i))));
            case FMA ->
                Formula.byComponent(3, in -> in.reals(i -> Math.fma(in.real(0, i), in.real(1, i), in.real(2, i))));
            case LDEXP -> binary((x, exponent) -> Math.scalb(x, (int) exponent));
            case IS_NAN, IS_INF ->
                Formula.byComponent(
                        1, in -> in.all(i -> Double.isFinite(in.real(0, i))) ? in.booleans(i -> false) : null);
            case MATRIX_COMP_MULT -> binary((x, y) -> x * y);
            case LESS_THAN -> operator(2, Op.LESS);
            case LESS_THAN_EQUAL -> operator(2, Op.LESS_EQUAL);
            case GREATER_THAN -> operator(2, Op.GREATER);
            case GREATER_THAN_EQUAL -> operator(2, Op.GREATER_EQUAL);
            case EQUAL -> operator(2, Op.EQUAL);
            case NOT_EQUAL -> operator(2, Op.NOT_EQUAL);
            case NOT -> operator(1, Op.NOT);
            case BIT_CAST -> Formula.byComponent(1, Conversions::reinterpret);
            default -> null;
        };
    }

    private static Formula unary(DoubleUnaryOperator function) {
        return Formula.byComponent(1, in -> in.reals(i -> function.applyAsDouble(in.real(0, i))));
    }

    private static Formula binary(DoubleBinaryOperator function) {
        return Formula.byComponent(2, in -> in.reals(i -> function.applyAsDouble(in.real(0, i), in.real(1, i))));
    }

    private static Formula signed(DoubleUnaryOperator ofReal, LongUnaryOperator ofInteger) {
        return Formula.byComponent(
                1,
                in -> in.scalar().isFloat()
                        ? unary(ofReal).apply(in)
                        : in.integers(i -> ofInteger.applyAsLong(in.bits(0, i))));
    }

    private static Formula operator(int count, Op op) {
        return Formula.byComponent(count, in -> Operators.apply(op, in));
    }

    private static double angle(double y, double x) {
        return x == 0 && y == 0 ? Double.NaN : StrictMath.atan2(y, x);
    }

    /** Written with {@code log1p}, since the textbook formula loses every digit near zero. */
    private static double asinh(double x) {
        double size = Math.abs(x);
        return Math.copySign(StrictMath.log1p(size + size * (size / (1 + Math.hypot(x, 1)))), x);
    }

    /** Exact for powers of two. */
    private static double log2(double x) {
        return Math.getExponent(x) + StrictMath.log(Math.scalb(x, -Math.getExponent(x))) / StrictMath.log(2);
    }

    private static @Nullable Constant clamp(Lanes in) {
        return in.all(i -> in.compare(1, 2, i) <= 0) ? in.integers(i -> in.bits(clamped(in, i), i)) : null;
    }

    private static @Nullable Constant mix(Lanes in) {
        return in.type(2).scalar().isFloat()
                ? in.reals(i -> in.real(0, i) * (1 - in.real(2, i)) + in.real(1, i) * in.real(2, i))
                : in.integers(i -> in.bits(in.bits(2, i) != 0 ? 1 : 0, i));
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
