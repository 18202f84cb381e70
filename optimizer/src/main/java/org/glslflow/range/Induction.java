package org.glslflow.range;

import java.util.function.BiFunction;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Guard;
import org.glslflow.analysis.Join;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Scalar;
import org.glslflow.range.Bound.Evidence;
import org.jspecify.annotations.Nullable;

/**
 * The range of a loop's phi, without iterating: a value that only ever steps one way stays on that side of where it
 * started, and goes at most one step past the tests that lead to the step. Anything else is unknown.
 */
final class Induction {
    private final Ssa ssa;
    private final Value phi;
    private final Scalar scalar;
    private final BiFunction<Value, Scalar, Interval> earlier;

    /** {@code earlier} gives the ranges of the values that come before the phi. */
    Induction(Ssa ssa, Value phi, Scalar scalar, BiFunction<Value, Scalar, Interval> earlier) {
        this.ssa = ssa;
        this.phi = phi;
        this.scalar = scalar;
        this.earlier = earlier;
    }

    Interval range(Interval start, Join head) {
        Interval step = step();
        if (step == null || (step.min() < 0 && step.max() > 0)) {
            return Interval.any(scalar).loose().from(start);
        }
        boolean rises = step.max() > 0;
        Interval all = Interval.any(scalar).atMost(Evidence.OPEN);
        Interval stepped = rises ? start.with(start.low(), all.high()) : start.with(all.low(), start.high());
        boolean runsToItsBound = !scalar.isFloat() && step.abs().is(1);
        int tests = 0;
        for (Guard guard :
                Guard.since(head.point().guard(), head.edges().get(1).point().guard())) {
            for (Assumption assumption : Assumption.of(guard)) {
                Assumption.Comparison test = assumption.about(phi, ssa);
                stepped = test == null ? stepped : stepped.where(test.relation(), invariant(test.other(), 0), scalar);
                tests++;
            }
        }
        Interval next = stepped.plus(step).fit(scalar);
        Interval range = start.hull(next);
        Bound far = rises ? range.high() : range.low();
        far = runsToItsBound && tests == 1 && far.isEvident() ? new Bound(far.value(), Evidence.ATTAINED) : far.loose();
        return rises ? range.with(range.low(), far) : range.with(far, range.high());
    }

    /** What each iteration adds. */
    private @Nullable Interval step() {
        ExpressionCell next = ExpressionCell.storedIn(phi.operand(1), ssa.layout());
        if (next == null
                || !(next.expression() instanceof Expr.Operation sum)
                || Transfer.sizeOf(sum) != 1
                || !Assumption.reads(sum.operands().get(0), phi, ssa)) {
            return null;
        }
        return switch (sum.op()) {
            case ADD -> invariant(sum.operands().get(1), 0);
            case SUBTRACT -> invariant(sum.operands().get(1), 0).negate();
            default -> null;
        };
    }

    /** A range that holds in every iteration, and that does not depend on the phi's. */
    private Interval invariant(Expr expression, int component) {
        Scalar type = Transfer.scalarOf(expression);
        Value value = ssa.loaded(expression, component);
        if (value != null && value.id() < phi.id()) {
            Interval range = earlier.apply(value, type);
            return range.isConstant() ? range.tunable() : range;
        }
        return expression instanceof Expr.Load || Transfer.sizeOf(expression) != 1
                ? Interval.any(type).loose()
                : new Transfer(ssa, this::invariant).apply(expression, component);
    }
}
