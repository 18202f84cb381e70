package org.glslflow.range;

import java.util.List;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Edge;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Value;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Stmt;
import org.glslflow.pipeline.Analysis;
import org.glslflow.pipeline.Program;
import org.jspecify.annotations.Nullable;

/**
 * Tells values that are meant to lie on both sides of zero, where no range says so. Nobody writes {@code 2.0 * uv - 1.0} or
 * {@code 0.5 - x} for a value that stays positive, and the intent stands in for evidence.
 */
public final class Centring {
    private static final int DEEPEST = 4;

    /** An offset below this part of the slope is a margin against rounding. */
    private static final double MARGIN = 1e-3;

    /** For each component of a function's result. */
    private static final Analysis<List<Kind>> RETURNED = Analysis.summary(List.of(), Centring::returned);

    public enum Kind {
        NONE,
        /** Shifted by an offset, so that some of it is negative. */
        SHIFTED,
        /** A component of a direction, or its product with another. */
        DIRECTION
    }

    private Centring() {}

    /** {@link Kind#NONE} also where the range or a condition on the way may keep the value from being negative. */
    public static Kind of(Ranges ranges, Site site, ExpressionCell cell) {
        Interval range = ranges.of(cell);
        return range.min() >= -DomainError.SLACK || ranges.isTested(site, cell) ? Kind.NONE : of(ranges, cell, DEEPEST);
    }

    private static Kind of(Ranges ranges, ExpressionCell cell, int depth) {
        Affine form = Affine.of(ranges, cell);
        ExpressionCell root = form.root();
        if (form.isConstant() || depth == 0 || ranges.of(cell).min() >= 0) {
            return Kind.NONE;
        } else if (form.offset() != 0) {
            double zero = -form.offset() / form.slope();
            // What is subtracted from a constant, as in 1.0 - x, is usually known not to exceed it.
            return (form.slope() > 0 ? zero > MARGIN : zero >= 0.25 && zero <= 0.75) ? Kind.SHIFTED : Kind.NONE;
        } else if (root.is(Op.MULTIPLY) || root.is(Op.DIVIDE)) {
            return scaled(ranges, root, depth - 1);
        } else if (root.is(Op.ADD) || root.is(Op.SUBTRACT)) {
            return isFromMiddle(ranges, root) ? Kind.SHIFTED : Kind.NONE;
        } else if (root.expression().calls(BuiltinKind.DOT)) {
            return root.expression().operands().stream()
                                    .anyMatch(vector -> isDirection(ranges, new ExpressionCell(vector, 0)))
                            && !Congruence.holds(
                                    ranges.ssa,
                                    root.operand(0).expression(),
                                    root.operand(1).expression())
                    ? Kind.DIRECTION
                    : Kind.NONE;
        }
        return isDirection(ranges, root) ? Kind.DIRECTION : ofResult(ranges, root.loaded(ranges.ssa));
    }

    /** A factor that moves with the centred one may cancel its sign. */
    private static Kind scaled(Ranges ranges, ExpressionCell product, int depth) {
        Kind first = of(ranges, product.operand(0), depth);
        Interval second = ranges.of(product.operand(1));
        if (product.is(Op.MULTIPLY)
                && second.min() < 0
                && ranges.of(product.operand(0)).isRelatedTo(second)) {
            return Kind.NONE;
        }
        return first == Kind.NONE && product.is(Op.MULTIPLY) ? of(ranges, product.operand(1), depth) : first;
    }

    /** Whether it is a position less half of a size, as {@code 2.0 * pixel - resolution} is. */
    private static boolean isFromMiddle(Ranges ranges, ExpressionCell sum) {
        Affine first = Affine.of(ranges, sum.operand(0));
        Affine second = Affine.of(ranges, sum.operand(1));
        double other = sum.is(Op.ADD) ? second.slope() : -second.slope();
        return first.offset() == 0
                && second.offset() == 0
                && Math.max(first.slope(), other) == -2 * Math.min(first.slope(), other);
    }

    private static boolean isDirection(Ranges ranges, ExpressionCell cell) {
        Affine form = Affine.of(ranges, cell);
        Expr source = form.root().expression();
        return form.offset() == 0
                && (source.calls(BuiltinKind.REFLECT)
                        || source.calls(BuiltinKind.REFRACT)
                        || source.calls(BuiltinKind.CROSS));
    }

    private static Kind ofResult(Ranges ranges, @Nullable Value value) {
        if (value != null
                && value.kind() == Definition.Kind.WRITE
                && value.definition().statement() instanceof Stmt.Call call
                && call.callee() instanceof Callee.Signature callee
                && value.definition().target() == call.result()) {
            List<Kind> kinds = ranges.program.get(RETURNED, callee);
            return value.component() < kinds.size() ? kinds.get(value.component()) : Kind.NONE;
        }
        return Kind.NONE;
    }

    private static List<Kind> returned(Program program, Facts facts) {
        List<Edge> exits = facts.ssa().exits();
        Expr result = exits.size() == 1 ? facts.ssa().returned(exits.get(0)) : null;
        if (result == null) {
            return List.of();
        }
        Ranges ranges = new Ranges(program, facts);
        return ExpressionCell.componentsOf(result).stream()
                .map(cell -> of(ranges, cell, DEEPEST))
                .toList();
    }
}
