package org.glslflow.range;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Site;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.jspecify.annotations.Nullable;

/**
 * A built-in or a division whose argument leaves its domain.
 *
 * @param range that of the argument; for reversed edges, that of the second minus the first
 */
public record DomainError(Kind kind, Expr call, Expr argument, Interval range) {
    /** Less than this is rounding, or a margin that an author added against it. */
    static final double SLACK = 1e-4;

    /** Less than this is rounding alone. */
    private static final double ROUNDING = 4e-6;

    private static final int MOST_TERMS = 8;

    public enum Kind {
        NEGATIVE,
        /** Negative by what its author meant, and not by its range; see {@link Centring}. */
        CENTRED,
        /** Outside only by a rounding error. */
        ROUNDS_OUT,
        NOT_POSITIVE,
        BEYOND_ONE,
        BELOW_ONE,
        ZERO,
        REVERSED
    }

    static List<DomainError> in(Ranges ranges) {
        List<DomainError> errors = new ArrayList<>(0);
        ranges.forEachOperation((site, expression) -> {
            DomainError error = inAnyLane(ranges, site, expression);
            if (error != null && ranges.isEvaluated(site, expression)) {
                errors.add(error);
            }
        });
        return errors;
    }

    private static @Nullable DomainError inAnyLane(Ranges ranges, Site site, Expr call) {
        int lanes = call.operands().isEmpty() ? 0 : Transfer.sizeOf(call);
        DomainError error = null;
        for (int lane = 0; error == null && lane < lanes; lane++) {
            error = check(ranges, site, call, lane);
        }
        for (int lane = 0; error == null && lane < lanes; lane++) {
            error = rounding(ranges, site, call, lane);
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
        Interval exponent = lane(ranges, call.operands().get(1), lane);
        boolean isWhole = exponent.isConstant() && exponent.min() == Math.rint(exponent.min());
        Centring.Kind centring = Centring.of(ranges, site, new ExpressionCell(call, lane).operand(0));
        // Whoever takes a fractional power of a shifted value has thought about its domain.
        return centring == Centring.Kind.DIRECTION || (centring == Centring.Kind.SHIFTED && isWhole)
                ? new DomainError(Kind.CENTRED, call, base, Interval.any(Scalar.FLOAT))
                : null;
    }

    /** The dot product of two unit vectors can come out just past 1, and whatever is computed from it follows. */
    private static @Nullable DomainError rounding(Ranges ranges, Site site, Expr call, int lane) {
        boolean isAngle = call.calls(BuiltinKind.ASIN) || call.calls(BuiltinKind.ACOS);
        if (!isAngle && !call.calls(BuiltinKind.POW) && !call.calls(BuiltinKind.SQRT)) {
            return null;
        }
        ExpressionCell argument = new ExpressionCell(call, lane).operand(0);
        Interval range = ranges.of(argument);
        double excess = isAngle ? Math.max(range.max(), -range.min()) - 1 : -range.min();
        return excess > 0 && excess < ROUNDING && !ranges.isTested(site, argument)
                ? new DomainError(Kind.ROUNDS_OUT, call, argument.expression(), range)
                : null;
    }

    private static @Nullable DomainError edges(
            Ranges ranges, Expr call, int position, int lane, Predicate<Interval> isReversed) {
        ExpressionCell result = new ExpressionCell(call, lane);
        Interval gap = gap(ranges, result.operand(position), result.operand(position + 1));
        return isReversed.test(gap)
                ? new DomainError(Kind.REVERSED, call, call.operands().get(position + 1), gap)
                : null;
    }

    private record Term(ExpressionCell cell, boolean isNegative) {}

    /** The second minus the first, cancelling what they share, as in {@code r} and {@code r - 0.01}. */
    private static Interval gap(Ranges ranges, ExpressionCell first, ExpressionCell second) {
        List<Term> terms = new ArrayList<>();
        addTerms(ranges, new Term(second, false), MOST_TERMS, terms);
        addTerms(ranges, new Term(first, true), MOST_TERMS, terms);
        List<Term> left = new ArrayList<>();
        for (Term term : terms) {
            int opposite = IntStream.range(0, left.size())
                    .filter(i -> left.get(i).isNegative != term.isNegative
                            && Congruence.holds(ranges.ssa, left.get(i).cell, term.cell))
                    .findFirst()
                    .orElse(-1);
            if (opposite < 0) {
                left.add(term);
            } else {
                left.remove(opposite);
            }
        }
        if (left.size() == terms.size()) {
            return ranges.of(second).minus(ranges.of(first));
        }
        Interval gap = Interval.of(0);
        for (Term term : left) {
            gap = term.isNegative ? gap.minus(ranges.of(term.cell)) : gap.plus(ranges.of(term.cell));
        }
        return gap;
    }

    private static void addTerms(Ranges ranges, Term sum, int room, List<Term> terms) {
        ExpressionCell source = sum.cell.source(ranges.ssa);
        if (room > 1 && (source.is(Op.ADD) || source.is(Op.SUBTRACT))) {
            addTerms(ranges, new Term(source.operand(0), sum.isNegative), room / 2, terms);
            addTerms(ranges, new Term(source.operand(1), sum.isNegative != source.is(Op.SUBTRACT)), room / 2, terms);
        } else {
            terms.add(sum);
        }
    }
}
