package org.glslflow.range;

import java.util.List;
import java.util.function.IntFunction;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Use;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Stmt;
import org.glslflow.range.Bound.Evidence;
import org.jspecify.annotations.Nullable;

/** The ranges of the built-in functions of whole vectors. */
final class VectorRanges {
    /** Rounding can take the dot product of two unit vectors just past 1. */
    private static final double UNIT = 1 + 0x1p-21;

    private final Ssa ssa;
    private final Transfer.Operands operands;

    VectorRanges(Ssa ssa, Transfer.Operands operands) {
        this.ssa = ssa;
        this.operands = operands;
    }

    @Nullable
    Interval apply(Expr.Builtin call, int component) {
        List<Expr> arguments = call.operands();
        return switch (call.function().kind()) {
            case LENGTH -> length(arguments.get(0), i -> operands.of(arguments.get(0), i));
            case DISTANCE ->
                length(
                        arguments.get(0),
                        i -> operands.of(arguments.get(0), i).minus(operands.lane(arguments.get(1), i)));
            case DOT -> dot(arguments.get(0), arguments.get(1));
            case NORMALIZE -> normalized(arguments.get(0), component);
            case UNPACK_UNORM_2X16, UNPACK_UNORM_4X8 ->
                Interval.between(0, 1, Evidence.APPROACHED).from(hull(arguments.get(0)));
            case UNPACK_SNORM_2X16, UNPACK_SNORM_4X8 ->
                Interval.between(-1, 1, Evidence.APPROACHED).from(hull(arguments.get(0)));
            default -> null;
        };
    }

    private static Interval length(Expr vector, IntFunction<Interval> component) {
        Interval sum = Interval.of(0);
        for (int i = 0; i < Transfer.sizeOf(vector); i++) {
            sum = sum.plus(component.apply(i).square());
        }
        return BuiltinRanges.rising(sum, Math::sqrt, 0, Interval.INFINITY);
    }

    private Interval dot(Expr a, Expr b) {
        boolean isSquare = Congruence.holds(ssa, a, b);
        if (!isSquare && isUnit(a) && isUnit(b)) {
            Interval first = hull(a);
            Interval second = hull(b);
            boolean isFree = first.spans(2) && second.spans(2) && !first.isRelatedTo(second);
            return Interval.between(-UNIT, UNIT, isFree ? Evidence.APPROACHED : Evidence.LOOSE)
                    .from(first)
                    .from(second);
        }
        Interval sum = Interval.of(0);
        for (int i = 0; i < Transfer.sizeOf(a); i++) {
            sum = sum.plus(
                    isSquare ? operands.of(a, i).square() : operands.of(a, i).times(operands.lane(b, i)));
        }
        return sum;
    }

    /** Keeps the sign of its component. */
    private Interval normalized(Expr vector, int component) {
        Interval own = operands.of(vector, component);
        Evidence evidence = own.spans(Interval.INFINITY) ? Evidence.APPROACHED : Evidence.LOOSE;
        return Interval.between(own.min() < 0 ? -1 : 0, own.max() > 0 ? 1 : 0, evidence)
                .from(hull(vector));
    }

    private boolean isUnit(Expr vector) {
        if (vector instanceof Expr.Operation operation && operation.op() == Op.NEGATE) {
            return isUnit(operation.operands().get(0));
        } else if (vector instanceof Expr.Load load) {
            Use use = ssa.use(load);
            return use != null
                    && load.place().isWhole()
                    && use.definition().kind() == Definition.Kind.WRITE
                    && use.definition().statement() instanceof Stmt.Assign assign
                    && assign.target().isWhole()
                    && isUnit(assign.value());
        }
        return vector.calls(BuiltinKind.NORMALIZE);
    }

    private Interval hull(Expr vector) {
        Interval hull = operands.of(vector, 0);
        for (int i = 1; i < Transfer.sizeOf(vector); i++) {
            hull = hull.hull(operands.of(vector, i));
        }
        return hull;
    }
}
