package org.glslflow.range;

import java.util.List;
import java.util.function.IntFunction;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Ssa;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.range.Bound.Evidence;
import org.jspecify.annotations.Nullable;

/** The ranges of the built-in functions of whole vectors. */
final class VectorRanges {
    /** Rounding can take the dot product of two unit vectors just past 1. */
    private static final double UNIT = 1 + 0x1p-21;

    private static final int DEEPEST_UNIT = 5;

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
            case REFLECT -> isUnit(call) ? reflected(arguments.get(0), arguments.get(1)) : null;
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
            return cosine(a, b);
        }
        Interval sum = Interval.of(0);
        for (int i = 0; i < Transfer.sizeOf(a); i++) {
            sum = sum.plus(
                    isSquare ? operands.of(a, i).square() : operands.of(a, i).times(operands.lane(b, i)));
        }
        return sum;
    }

    private Interval cosine(Expr a, Expr b) {
        Interval first = hull(a);
        Interval second = hull(b);
        boolean isFree = first.spans(2) && second.spans(2) && !first.isRelatedTo(second);
        return Interval.between(-UNIT, UNIT, isFree ? Evidence.APPROACHED : Evidence.LOOSE)
                .from(first)
                .from(second);
    }

    /** The range of {@code dot(a, b) / (length(a) * length(b))}; null for any other quotient. */
    @Nullable
    Interval cosine(ExpressionCell quotient) {
        Expr product = quotient.operand(0).source(ssa).expression();
        ExpressionCell lengths = quotient.operand(1).source(ssa);
        for (int i = 0; i < 2 && product.calls(BuiltinKind.DOT) && lengths.is(Op.MULTIPLY); i++) {
            List<Expr> vectors = product.operands();
            if (isLengthOf(lengths.operand(i), vectors.get(0)) && isLengthOf(lengths.operand(1 - i), vectors.get(1))) {
                return cosine(vectors.get(0), vectors.get(1));
            }
        }
        return null;
    }

    private boolean isLengthOf(ExpressionCell value, Expr vector) {
        Expr source = value.source(ssa).expression();
        return source.calls(BuiltinKind.LENGTH)
                && Congruence.holds(ssa, source.operands().get(0), vector);
    }

    /** Keeps the sign of its component. */
    private Interval normalized(Expr vector, int component) {
        Interval own = operands.of(vector, component);
        Evidence evidence = own.spans(Interval.INFINITY) ? Evidence.APPROACHED : Evidence.LOOSE;
        return Interval.between(own.min() < 0 ? -1 : 0, own.max() > 0 ? 1 : 0, evidence)
                .from(hull(vector));
    }

    private Interval reflected(Expr incident, Expr normal) {
        Interval own = hull(incident);
        return Interval.between(-UNIT, UNIT, own.spans(2) ? Evidence.APPROACHED : Evidence.LOOSE)
                .from(own)
                .from(hull(normal));
    }

    private boolean isUnit(Expr vector) {
        return isUnit(vector, DEEPEST_UNIT);
    }

    /** Whether it is all of a normalised vector in any order, perhaps negated or reflected. */
    private boolean isUnit(Expr vector, int depth) {
        Expr whole = new ExpressionCell(vector, 0).source(ssa).expression();
        int cells = 0;
        for (ExpressionCell component : ExpressionCell.componentsOf(vector)) {
            ExpressionCell source = component.source(ssa);
            cells |= source.expression() == whole ? 1 << source.cell() : 0;
        }
        if (depth == 0
                || Transfer.sizeOf(whole) != Transfer.sizeOf(vector)
                || Integer.bitCount(cells) != Transfer.sizeOf(whole)) {
            return false;
        }
        ExpressionCell first = new ExpressionCell(whole, 0);
        if (first.is(Op.DIVIDE)) {
            return isLengthOf(first.operand(1), whole.operands().get(0));
        }
        boolean keepsLength = whole.calls(BuiltinKind.REFLECT) || first.is(Op.NEGATE);
        return keepsLength
                ? whole.operands().stream().allMatch(operand -> isUnit(operand, depth - 1))
                : whole.calls(BuiltinKind.NORMALIZE);
    }

    private Interval hull(Expr vector) {
        Interval hull = operands.of(vector, 0);
        for (int i = 1; i < Transfer.sizeOf(vector); i++) {
            hull = hull.hull(operands.of(vector, i));
        }
        return hull;
    }
}
