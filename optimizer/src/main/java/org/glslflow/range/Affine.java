package org.glslflow.range;

import org.glslflow.analysis.ExpressionCell;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.eval.Evaluator;
import org.jspecify.annotations.Nullable;

/**
 * A value as {@code slope * root + offset}, whatever the order of the arithmetic and the variables on the way. Conversions
 * are looked through, so with integers it describes what the author meant, and proves nothing.
 *
 * @param root the first thing that is neither a constant nor such arithmetic; with a slope of 0, it does not matter
 */
public record Affine(double slope, double offset, ExpressionCell root) {
    private static final int MOST_STEPS = 16;

    public static Affine of(Ranges ranges, ExpressionCell cell) {
        return of(ranges, cell, MOST_STEPS);
    }

    private static Affine of(Ranges ranges, ExpressionCell cell, int steps) {
        Interval range = ranges.of(cell);
        if (range.isConstant()) {
            return new Affine(0, range.min(), cell);
        }
        ExpressionCell source = cell.source(ranges.ssa);
        Affine computed = steps == 0 ? null : computed(ranges, source, steps - 1);
        return computed != null ? computed : new Affine(1, 0, source);
    }

    private static @Nullable Affine computed(Ranges ranges, ExpressionCell source, int steps) {
        ExpressionCell converted = source.converted();
        Expr expression = source.expression();
        if (converted != null) {
            return of(ranges, converted, steps);
        } else if (source.is(Op.NEGATE)) {
            return of(ranges, source.operand(0), steps).map(-1, 0);
        } else if (!Evaluator.isComponentwise(expression)) {
            return null;
        }
        int count = expression.operands().size();
        double[] known = new double[count];
        int open = -1;
        for (int i = 0; i < count; i++) {
            Interval operand = ranges.of(source.operand(i));
            if (!operand.isConstant() && open >= 0) {
                return null;
            }
            open = operand.isConstant() ? open : i;
            known[i] = operand.min();
        }
        if (open < 0) {
            return null;
        }
        double slope;
        double offset = 0;
        if (source.is(Op.ADD) || source.is(Op.SUBTRACT)) {
            double sign = source.is(Op.ADD) ? 1 : -1;
            slope = open == 0 ? 1 : sign;
            offset = open == 0 ? sign * known[1] : known[0];
        } else if (source.is(Op.MULTIPLY)) {
            slope = known[1 - open];
        } else if (source.is(Op.DIVIDE) && open == 0 && known[1] != 0) {
            slope = 1 / known[1];
        } else if (expression.calls(BuiltinKind.FMA)) {
            slope = open == 2 ? 1 : known[1 - open];
            offset = open == 2 ? known[0] * known[1] : known[2];
        } else if (expression.calls(BuiltinKind.MIX) && open == 2) {
            slope = known[1] - known[0];
            offset = known[0];
        } else {
            return null;
        }
        return of(ranges, source.operand(open), steps).map(slope, offset);
    }

    private Affine map(double factor, double shift) {
        return new Affine(slope * factor, offset * factor + shift, root);
    }

    public boolean isConstant() {
        return slope == 0;
    }
}
