package org.glslflow.glsl.check;

import java.util.Objects;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Type;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Span;

/** Warns of a constant such as {@code 1 / 4} that is converted to a float, after it has lost its fraction. */
final class TruncatedQuotients {
    private TruncatedQuotients() {}

    /** Looks at a value that is about to be converted to {@code to}. */
    static void check(CheckContext cx, TypedExpr value, Type to) {
        if (to instanceof Type.Numeric type
                && type.scalar().isFloat()
                && value.type() instanceof Type.Numeric from
                && from.scalar().isInteger()) {
            check(cx, value);
        }
    }

    private static void check(CheckContext cx, TypedExpr value) {
        TypedExpr source = value instanceof TypedExpr.Folded folded ? folded.source() : value;
        if (!(source instanceof TypedExpr.Operation operation)) {
            return;
        } else if (operation.op() == Op.NEGATE || operation.op() == Op.MULTIPLY) {
            // Only a factor of zero is surely a mistake there: (7 / 2) * 2 rounds down on purpose.
            operation.operands().stream()
                    .filter(factor ->
                            operation.op() == Op.NEGATE || Objects.equals(ConstantExpressions.integer(factor), 0L))
                    .forEach(factor -> check(cx, factor));
            return;
        }
        Long dividend = operation.op() == Op.DIVIDE
                ? ConstantExpressions.integer(operation.operands().get(0))
                : null;
        Long divisor = dividend == null
                ? null
                : ConstantExpressions.integer(operation.operands().get(1));
        if (dividend == null || divisor == null || divisor == 0 || dividend % divisor == 0) {
            return;
        }
        // With a named constant, as in SIZE / 2, the whole part is usually what is meant.
        Expr.Provenance provenance = ConstantExpressions.provenance(value);
        if (provenance == Expr.Provenance.LITERAL
                || (provenance == Expr.Provenance.NAMED && dividend / divisor == 0 && divisor != 2)) {
            Problem problem = cx.chunk.problem(
                    SemanticError.INTEGER_DIVISION, value.origin(), dividend / divisor, (float) dividend / divisor);
            Span span = cx.chunk.editableSpan(value.origin());
            String exact = dividend + ".0 / " + divisor + ".0";
            cx.reporter.report(
                    span == null
                                    || provenance != Expr.Provenance.LITERAL
                                    || value.origin().end() - value.origin().start() > 3
                            ? problem
                            : problem.with(new Problem.Repair.Replace(
                                    "Change to `" + exact + "` (changes the result)", span, exact)));
        }
    }
}
