package org.glslflow.range;

import java.math.BigDecimal;
import java.math.MathContext;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.range.Bound.Evidence;
import org.jspecify.annotations.Nullable;

/**
 * The closed range of a scalar; a bool is 0 or 1.
 *
 * @param sources a hashed set of the unknowns that it is computed from. Two values that share one move together, so that
 *     combining their extremes is no evidence.
 * @param isTunable whether it rests on a named constant or a macro, which the author may change
 */
public record Interval(Bound low, Bound high, long sources, boolean isTunable) {
    static final double INFINITY = Double.POSITIVE_INFINITY;
    private static final Interval ANY = between(-INFINITY, INFINITY, Evidence.OPEN);

    static Interval of(double value) {
        return Double.isFinite(value) ? between(value, value, Evidence.ATTAINED) : ANY;
    }

    static Interval between(double low, double high, Evidence evidence) {
        return new Interval(new Bound(low, evidence), new Bound(high, evidence), 0, false);
    }

    /** All that a type can hold. Doubles cannot tell 64-bit integers apart, so those get no bounds. */
    public static Interval any(Scalar scalar) {
        if (scalar == Scalar.BOOL) {
            return between(0, 1, Evidence.ATTAINED);
        } else if (!scalar.isInteger() || scalar.bits == Long.SIZE) {
            return ANY;
        }
        double count = Math.scalb(1.0, scalar.bits);
        double least = scalar.family == Scalar.Family.SIGNED ? -count / 2 : 0;
        return between(least, least + count - 1, Evidence.OPEN);
    }

    public double min() {
        return low.value();
    }

    public double max() {
        return high.value();
    }

    public boolean isConstant() {
        return min() == max();
    }

    public boolean is(double value) {
        return min() == value && max() == value;
    }

    boolean contains(double value) {
        return min() <= value && value <= max();
    }

    /** Whether the two may move together. */
    public boolean isRelatedTo(Interval other) {
        return (sources & other.sources) != 0 && !isConstant() && !other.isConstant();
    }

    public Interval hull(Interval other) {
        return with(Bound.lower(low, other.low), Bound.higher(high, other.high)).from(other);
    }

    /** As in {@code [0.0, 1.0]} or {@code [1, ∞)}, to six digits. Null if the type alone says as much. */
    public @Nullable String spell(Scalar scalar) {
        Interval all = any(scalar);
        // What lies near the end of a type is there only because it must not overflow.
        boolean hasLow = min() > all.min() / 2 || (all.min() == 0 && min() >= 0);
        boolean hasHigh = max() < all.max() / 2;
        if (scalar == Scalar.BOOL || (!hasHigh && (!hasLow || min() == all.min()))) {
            return null;
        }
        return (hasLow ? "[" + spell(min(), scalar) : "(-∞") + ", " + (hasHigh ? spell(max(), scalar) + "]" : "∞)");
    }

    private static String spell(double bound, Scalar scalar) {
        return scalar.isFloat()
                ? Spelling.of(Constant.ofFloat(
                        Scalar.FLOAT,
                        new BigDecimal(bound).round(new MathContext(6)).doubleValue()))
                : Long.toString((long) bound);
    }

    /** Whether it really covers a stretch of this width. */
    boolean spans(double width) {
        return low.evidence() != Evidence.LOOSE && high.evidence() != Evidence.LOOSE && max() - min() >= width;
    }

    Interval with(Bound newLow, Bound newHigh) {
        return new Interval(newLow, newHigh, sources, isTunable);
    }

    /** The same bounds, for a value that also depends on {@code other}. */
    Interval from(Interval other) {
        boolean isBounded = min() > -INFINITY || max() < INFINITY;
        return new Interval(low, high, sources | other.sources, isBounded && (isTunable || other.isTunable));
    }

    Interval fromSource(int id) {
        return new Interval(low, high, sources | 1L << id, isTunable);
    }

    Interval tunable() {
        return new Interval(low, high, sources, true);
    }

    Interval atMost(Evidence limit) {
        return with(low.atMost(limit), high.atMost(limit));
    }

    Interval loose() {
        return isConstant() ? this : atMost(Evidence.LOOSE);
    }

    Interval negate() {
        return with(high.at(-max()), low.at(-min()));
    }

    Interval plus(Interval other) {
        return combined(other, low.plus(other.low), high.plus(other.high));
    }

    Interval minus(Interval other) {
        return plus(other.negate());
    }

    Interval times(Interval other) {
        Bound a = low.times(other.low);
        Bound b = low.times(other.high);
        Bound c = high.times(other.low);
        Bound d = high.times(other.high);
        return combined(
                other,
                Bound.lower(Bound.lower(a, b), Bound.lower(c, d)),
                Bound.higher(Bound.higher(a, b), Bound.higher(c, d)));
    }

    Interval dividedBy(Interval divisor) {
        if (divisor.max() <= 0 && divisor.min() < 0) {
            return negate().dividedBy(divisor.negate());
        } else if (divisor.min() < 0 || divisor.max() == 0) {
            return combined(divisor, ANY.low, ANY.high);
        }
        return combined(
                divisor,
                quotient(low, min() < 0 ? divisor.low : divisor.high),
                quotient(high, max() > 0 ? divisor.low : divisor.high));
    }

    private static Bound quotient(Bound dividend, Bound divisor) {
        return dividend.at(dividend.value() == 0 ? 0 : dividend.value() / divisor.value())
                .atMost(divisor.evidence());
    }

    Interval abs() {
        if (min() >= 0 || max() <= 0) {
            return min() >= 0 ? this : negate();
        }
        return with(new Bound(0, spans(0) ? Evidence.APPROACHED : Evidence.LOOSE), Bound.higher(high, low.at(-min())));
    }

    /** The square of an unknown is no evidence of zero: {@code sqrt(x * x - 1.0)} is written for an x known to be large. */
    Interval square() {
        Interval size = abs();
        Bound least = size.low.times(size.low);
        return with(size.high.isEvident() ? least : least.loose(), size.high.times(size.high));
    }

    Interval greater(Interval other) {
        Bound least = Bound.higher(low, other.low);
        boolean isLoose = low.evidence() == Evidence.LOOSE || other.low.evidence() == Evidence.LOOSE;
        return combined(other, isLoose ? least.loose() : least, Bound.higher(high, other.high));
    }

    Interval lesser(Interval other) {
        return negate().greater(other.negate()).negate();
    }

    private Interval combined(Interval other, Bound newLow, Bound newHigh) {
        Interval result = with(newLow, newHigh).from(other);
        return isRelatedTo(other) ? result.overstated() : result;
    }

    /** With no evidence for its finite bounds. Where it has none, it is as unknown as any input. */
    Interval overstated() {
        return isConstant()
                ? this
                : with(Double.isFinite(min()) ? low.loose() : low, Double.isFinite(max()) ? high.loose() : high);
    }

    /** Whether it is unknown, and no condition has a say in it, on at least one side. */
    boolean isOpen() {
        return low.evidence() == Evidence.OPEN || high.evidence() == Evidence.OPEN;
    }

    /** As a type holds it: a float is rounded, and an integer that may overflow could be anything. */
    Interval fit(Scalar scalar) {
        Interval rounded = scalar == Scalar.FLOAT ? with(low.at((float) min()), high.at((float) max())) : this;
        Interval all = any(scalar);
        boolean isExact = scalar.isFloat() ? scalar.bits >= Float.SIZE : all != ANY;
        if (isExact
                && rounded.min() >= all.min()
                && rounded.max() <= all.max()
                && rounded.min() < INFINITY
                && rounded.max() > -INFINITY) {
            return rounded;
        }
        return spans(0) ? all.from(this) : all.from(this).loose();
    }

    /** Narrows to the values that stand in a relation to some value of {@code other}. */
    Interval where(Op relation, Interval other, Scalar scalar) {
        double gap = scalar.isFloat() ? 0 : 1;
        Interval narrowed = switch (relation) {
            case LESS -> below(other, gap, scalar.isFloat());
            case LESS_EQUAL -> below(other, 0, false);
            case GREATER ->
                negate().below(other.negate(), gap, scalar.isFloat()).negate();
            case GREATER_EQUAL -> negate().below(other.negate(), 0, false).negate();
            case EQUAL -> where(Op.LESS_EQUAL, other, scalar).where(Op.GREATER_EQUAL, other, scalar);
            default -> without(other, scalar);
        };
        return narrowed.min() <= narrowed.max() ? narrowed : loose();
    }

    private Interval below(Interval other, double gap, boolean isExcluded) {
        double limit = other.max() - gap;
        if (limit > max()) {
            return other.isConstant() ? this : with(low, high.loose());
        }
        Evidence evidence = isExcluded || high.evidence() == Evidence.OPEN ? Evidence.APPROACHED : high.evidence();
        Bound bound =
                new Bound(limit, other.isConstant() && high.evidence() != Evidence.LOOSE ? evidence : Evidence.LOOSE);
        return new Interval(low, bound, sources, isTunable || other.isTunable);
    }

    private Interval without(Interval other, Scalar scalar) {
        if (!other.isConstant()) {
            return loose();
        } else if (other.min() == min() || other.min() == max()) {
            // What is left of a float that takes few values, such as 0 and 1, may be far from the one that went.
            Interval rest = where(other.min() == min() ? Op.GREATER : Op.LESS, other, scalar);
            return scalar.isFloat() ? rest.loose() : rest;
        }
        return this;
    }
}
