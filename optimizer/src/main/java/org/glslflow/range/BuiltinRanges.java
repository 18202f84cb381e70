package org.glslflow.range;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.range.Bound.Evidence;
import org.jspecify.annotations.Nullable;

/** The ranges of the built-in functions that work component by component. Outside its domain a function has no value. */
final class BuiltinRanges {
    private static final double INFINITY = Interval.INFINITY;
    private static final Interval ZERO = Interval.of(0);
    private static final Interval ONE = Interval.of(1);

    private BuiltinRanges() {}

    static @Nullable Interval apply(BuiltinKind kind, List<Interval> arguments, Scalar scalar) {
        Interval x = arguments.get(0);
        return switch (arguments.size()) {
            case 1 -> unary(kind, x);
            case 2 -> binary(kind, x, arguments.get(1));
            case 3 -> ternary(kind, x, arguments.get(1), arguments.get(2), scalar);
            default -> null;
        };
    }

    private static @Nullable Interval unary(BuiltinKind kind, Interval x) {
        return switch (kind) {
            case ABS -> x.abs();
            case SIGN -> sign(x);
            case SIN -> wave(x, StrictMath::sin, Math.PI / 2);
            case COS -> wave(x, StrictMath::cos, 0);
            case FRACT -> periodic(x, ONE);
            case FLOOR -> rounded(x, Math::floor, Math::floor);
            case CEIL -> rounded(x, Math::ceil, Math::ceil);
            case TRUNC -> truncate(x);
            case ROUND, ROUND_EVEN -> rounded(x, low -> Math.ceil(low - 0.5), high -> Math.floor(high + 0.5));
            case RADIANS -> rising(x, Math::toRadians, -INFINITY, INFINITY);
            case DEGREES -> rising(x, Math::toDegrees, -INFINITY, INFINITY);
            case EXP -> rising(x, StrictMath::exp, -INFINITY, INFINITY);
            case EXP2 -> rising(x, power -> StrictMath.pow(2, power), -INFINITY, INFINITY);
            case ATAN -> rising(x, StrictMath::atan, -INFINITY, INFINITY);
            case TANH -> rising(x, StrictMath::tanh, -INFINITY, INFINITY);
            case SQRT -> rising(x, Math::sqrt, 0, INFINITY);
            case INVERSE_SQRT -> ONE.dividedBy(rising(x, Math::sqrt, 0, INFINITY));
            case LOG -> rising(x, StrictMath::log, 0, INFINITY);
            case LOG2 -> rising(x, value -> StrictMath.log(value) / StrictMath.log(2), 0, INFINITY);
            case ASIN -> rising(x, StrictMath::asin, -1, 1);
            case ACOS -> rising(x, cosine -> -StrictMath.acos(cosine), -1, 1).negate();
            default -> null;
        };
    }

    private static @Nullable Interval binary(BuiltinKind kind, Interval x, Interval y) {
        return switch (kind) {
            case MIN -> x.lesser(y);
            case MAX -> x.greater(y);
            case STEP -> Relations.compare(Op.LESS_EQUAL, x, y);
            case MOD -> y.min() > 0 ? periodic(x, y) : null;
            case POW -> power(x, y);
            case ATAN ->
                Interval.between(
                                -Math.PI,
                                Math.PI,
                                x.spans(INFINITY) && x.contains(-1) ? Evidence.APPROACHED : Evidence.LOOSE)
                        .from(x)
                        .from(y);
            default -> null;
        };
    }

    private static @Nullable Interval ternary(BuiltinKind kind, Interval x, Interval y, Interval z, Scalar scalar) {
        return switch (kind) {
            case CLAMP -> y.min() > z.max() ? null : x.greater(y).lesser(z);
            case FMA -> x.times(y).plus(z);
            case MIX -> scalar.isFloat() ? mix(x, y, z) : x.hull(y).from(z);
            case SMOOTHSTEP ->
                rising(z.minus(x).dividedBy(y.minus(x)).greater(ZERO).lesser(ONE), t -> t * t * (3 - 2 * t), 0, 1);
            default -> null;
        };
    }

    /** A function that never falls. Where the argument has no bound inside the domain, the limit is no evidence. */
    static Interval rising(Interval x, DoubleUnaryOperator function, double from, double to) {
        return x.with(image(x.low(), function, from, to), image(x.high(), function, from, to));
    }

    private static Bound image(Bound bound, DoubleUnaryOperator function, double from, double to) {
        double inside = Math.min(Math.max(bound.value(), from), to);
        Bound image = bound.at(function.applyAsDouble(inside));
        return Double.isFinite(image.value()) && (inside != bound.value() || Double.isInfinite(inside))
                ? image.loose()
                : image;
    }

    private static Interval sign(Interval x) {
        return Interval.between(
                        Math.signum(x.min()), Math.signum(x.max()), x.spans(0) ? Evidence.ATTAINED : Evidence.LOOSE)
                .from(x);
    }

    /** A sine or a cosine, given where it has a crest. */
    private static Interval wave(Interval x, DoubleUnaryOperator function, double crest) {
        double atLow = function.applyAsDouble(x.min());
        double atHigh = function.applyAsDouble(x.max());
        double least = passes(x, crest + Math.PI) ? -1 : Math.min(atLow, atHigh);
        double most = passes(x, crest) ? 1 : Math.max(atLow, atHigh);
        return Interval.between(least, most, (x.isOpen() || x.spans(0)) ? Evidence.APPROACHED : Evidence.LOOSE)
                .from(x);
    }

    private static boolean passes(Interval x, double phase) {
        return Math.ceil((x.min() - phase) / (2 * Math.PI)) <= Math.floor((x.max() - phase) / (2 * Math.PI));
    }

    /** {@code mod} by a positive period. A tiny negative argument rounds to the period itself. */
    private static Interval periodic(Interval x, Interval period) {
        if (x.min() >= 0 && x.max() < period.min()) {
            return x.from(period);
        }
        boolean isEvident = period.isConstant() && (x.isOpen() || x.spans(period.max()));
        return Interval.between(0, period.max(), isEvident ? Evidence.APPROACHED : Evidence.LOOSE)
                .from(x)
                .from(period);
    }

    static Interval truncate(Interval x) {
        return rounded(x, Transfer::towardZero, Transfer::towardZero);
    }

    /** A bound that values only approach may lie on a step that they never take. */
    private static Interval rounded(Interval x, DoubleUnaryOperator ofLow, DoubleUnaryOperator ofHigh) {
        return x.with(step(x.low(), ofLow, x.max()), step(x.high(), ofHigh, x.min()));
    }

    private static Bound step(Bound bound, DoubleUnaryOperator function, double inwards) {
        double value = function.applyAsDouble(bound.value());
        boolean isOnEdge = bound.evidence() == Evidence.APPROACHED
                && function.applyAsDouble(Math.nextAfter((float) bound.value(), inwards)) != value;
        return isOnEdge ? bound.at(value).loose() : bound.at(value);
    }

    private static Interval power(Interval base, Interval exponent) {
        if (exponent.isConstant() && exponent.min() > 0) {
            return rising(base, x -> StrictMath.pow(x, exponent.min()), 0, INFINITY)
                    .from(exponent);
        }
        return Interval.between(0, base.max() <= 1 && exponent.min() >= 0 ? 1 : INFINITY, Evidence.LOOSE)
                .from(base)
                .from(exponent);
    }

    private static Interval mix(Interval x, Interval y, Interval weight) {
        if (x.isConstant() && y.isConstant()) {
            return rising(
                            y.min() < x.min() ? weight.negate() : weight,
                            t -> blend(x.min(), y.min(), y.min() < x.min() ? -t : t),
                            -INFINITY,
                            INFINITY)
                    .from(x)
                    .from(y);
        } else if (weight.min() < 0 || weight.max() > 1) {
            return Interval.any(Scalar.FLOAT).from(x).from(y).from(weight);
        }
        Interval between = x.hull(y)
                .from(weight)
                .atMost(weight.low().evidence())
                .atMost(weight.high().evidence());
        return weight.spans(1) && !weight.isRelatedTo(x) && !weight.isRelatedTo(y) ? between : between.loose();
    }

    private static double blend(double x, double y, double t) {
        if (Double.isInfinite(t)) {
            return x == y ? x : t * (y - x);
        }
        return x * (1 - t) + y * t;
    }
}
