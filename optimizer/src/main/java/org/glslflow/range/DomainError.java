package org.glslflow.range;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.glslflow.analysis.Site;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Walk;
import org.jspecify.annotations.Nullable;

/**
 * A built-in or a division whose argument leaves its domain.
 *
 * @param range that of the argument; for reversed edges, that of the second minus the first
 */
public record DomainError(Kind kind, Expr call, Expr argument, Interval range) {
    /** Less than this is rounding, or a margin that an author added against it. */
    private static final double SLACK = 1e-4;

    public enum Kind {
        NEGATIVE,
        NOT_POSITIVE,
        BEYOND_ONE,
        BELOW_ONE,
        ZERO,
        REVERSED
    }

    public static List<DomainError> in(Ranges ranges) {
        List<DomainError> errors = new ArrayList<>(0);
        for (Site site : ranges.ssa.sites()) {
            for (Expr operand : Walk.operands(site.statement())) {
                Walk.expressions(operand, expression -> {
                    DomainError error = inAnyLane(ranges, site, expression);
                    if (error != null && ranges.isEvaluated(site, expression)) {
                        errors.add(error);
                    }
                });
            }
        }
        return errors;
    }

    private static @Nullable DomainError inAnyLane(Ranges ranges, Site site, Expr call) {
        int lanes = call.operands().isEmpty() ? 0 : Transfer.sizeOf(call);
        DomainError error = null;
        for (int lane = 0; error == null && lane < lanes; lane++) {
            error = check(ranges, site, call, lane);
        }
        return error;
    }

    private static @Nullable DomainError check(Ranges ranges, Site site, Expr call, int lane) {
        if (call instanceof Expr.Operation operation) {
            boolean divides = operation.op() == Op.DIVIDE || operation.op() == Op.REMAINDER;
            // Dividing one literal by another is how an infinity or a NaN is written.
            return divides && !operation.operands().stream().allMatch(Expr.Literal.class::isInstance)
                    ? zero(ranges, call, 1, lane)
                    : null;
        }
        if (!(call instanceof Expr.Builtin builtin)) {
            return null;
        }
        return switch (builtin.function().kind()) {
            case SQRT -> unless(ranges, call, lane, Kind.NEGATIVE, x -> !goesBelow(x, 0));
            case LOG, LOG2, INVERSE_SQRT -> unless(ranges, call, lane, Kind.NOT_POSITIVE, x -> !reaches(x, 0));
            case ASIN, ACOS ->
                unless(ranges, call, lane, Kind.BEYOND_ONE, x -> !goesBelow(x, -1) && !goesBelow(x.negate(), -1));
            case ATANH -> unless(ranges, call, lane, Kind.BEYOND_ONE, x -> !reaches(x, -1) && !reaches(x.negate(), -1));
            case ACOSH -> unless(ranges, call, lane, Kind.BELOW_ONE, x -> !goesBelow(x, 1));
            case POW -> power(ranges, site, call, lane);
            case MOD -> zero(ranges, call, 1, lane);
            case ATAN ->
                call.operands().size() == 2 && zero(ranges, call, 0, lane) != null ? zero(ranges, call, 1, lane) : null;
            case NORMALIZE ->
                lane == 0 && IntStream.range(0, Transfer.sizeOf(call)).allMatch(i -> zero(ranges, call, 0, i) != null)
                        ? zero(ranges, call, 0, 0)
                        : null;
            case CLAMP -> edges(ranges, call, 1, lane, gap -> goesBelow(gap, 0));
            case SMOOTHSTEP -> edges(ranges, call, 0, lane, gap -> goesBelow(gap, 0) || gap.is(0));
            default -> null;
        };
    }

    private static boolean goesBelow(Interval x, double limit) {
        return x.min() < limit && (x.max() <= limit || (x.low().isEvident() && x.min() < limit - SLACK));
    }

    private static boolean reaches(Interval x, double limit) {
        return goesBelow(x, limit)
                || x.is(limit)
                || (x.min() == limit && x.low().evidence() == Bound.Evidence.ATTAINED);
    }

    private static Interval lane(Ranges ranges, Expr operand, int lane) {
        return ranges.of(operand, Transfer.sizeOf(operand) > 1 ? lane : 0);
    }

    private static @Nullable DomainError unless(
            Ranges ranges, Expr call, int lane, Kind kind, Predicate<Interval> isFine) {
        Interval range = lane(ranges, call.operands().get(0), lane);
        return isFine.test(range)
                ? null
                : new DomainError(kind, call, call.operands().get(0), range);
    }

    private static @Nullable DomainError zero(Ranges ranges, Expr call, int position, int lane) {
        Expr argument = call.operands().get(position);
        Interval range = lane(ranges, argument, lane);
        return range.is(0) ? new DomainError(Kind.ZERO, call, argument, range) : null;
    }

    private static @Nullable DomainError power(Ranges ranges, Site site, Expr call, int lane) {
        Expr base = call.operands().get(0);
        Interval range = lane(ranges, base, lane);
        if (goesBelow(range, 0)) {
            return new DomainError(Kind.NEGATIVE, call, base, range);
        } else if (range.is(0)) {
            return lane(ranges, call.operands().get(1), lane).max() <= 0 ? zero(ranges, call, 0, lane) : null;
        }
        boolean mayBeGuarded = range.low().evidence() == Bound.Evidence.LOOSE && ranges.ssa.guard(site, call) != null;
        return range.min() < -SLACK && !mayBeGuarded && isWholePowerOfDifference(ranges, call, lane)
                ? new DomainError(Kind.NEGATIVE, call, base, Interval.any(Scalar.FLOAT))
                : null;
    }

    /** {@code pow(x - 0.5, 2.0)} is written for an x on both sides of the offset, which stands in for evidence. */
    private static boolean isWholePowerOfDifference(Ranges ranges, Expr call, int lane) {
        if (!(call.operands().get(0) instanceof Expr.Operation difference && difference.op() == Op.SUBTRACT)) {
            return false;
        }
        Interval offset = lane(ranges, difference.operands().get(1), lane);
        Interval exponent = lane(ranges, call.operands().get(1), lane);
        return offset.isConstant()
                && offset.min() > 0
                && exponent.isConstant()
                && exponent.min() == Math.rint(exponent.min());
    }

    private static @Nullable DomainError edges(
            Ranges ranges, Expr call, int position, int lane, Predicate<Interval> isReversed) {
        Expr first = call.operands().get(position);
        Expr second = call.operands().get(position + 1);
        Interval gap = gap(ranges, first, second, lane);
        return isReversed.test(gap) ? new DomainError(Kind.REVERSED, call, second, gap) : null;
    }

    /** The second minus the first, cancelling what they share, as in {@code r} and {@code r - 0.01}. */
    private static Interval gap(Ranges ranges, Expr first, Expr second, int lane) {
        if (Congruence.holds(ranges.ssa, first, second)) {
            return Interval.of(0);
        }
        for (Expr a : List.of(first, leftTerm(first))) {
            for (Expr b : List.of(second, leftTerm(second))) {
                if (!(a instanceof Expr.Literal) && Congruence.holds(ranges.ssa, a, b)) {
                    return offset(ranges, second, b, lane).minus(offset(ranges, first, a, lane));
                }
            }
        }
        return lane(ranges, second, lane).minus(lane(ranges, first, lane));
    }

    private static Expr leftTerm(Expr sum) {
        return sum instanceof Expr.Operation operation && (operation.op() == Op.ADD || operation.op() == Op.SUBTRACT)
                ? operation.operands().get(0)
                : sum;
    }

    private static Interval offset(Ranges ranges, Expr sum, Expr base, int lane) {
        if (sum == base) {
            return Interval.of(0);
        }
        Interval right = lane(ranges, sum.operands().get(1), lane);
        return ((Expr.Operation) sum).op() == Op.ADD ? right : right.negate();
    }
}
