package org.glslflow.rules;

import java.util.function.Consumer;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.glsl.check.SemanticError;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Type;
import org.glslflow.range.Ranges;

/**
 * A quotient of integers that is then used as a float, without its fraction. The checker reports those of constants, which it
 * folds before there is any IR.
 *
 * <pre>
 * for (int i = 0; i &lt; 8; i++) sum += wave(i / 8); // reported for float wave(float)
 * </pre>
 */
final class IntegerDivision implements Rule {
    @Override
    public String code() {
        return SemanticError.INTEGER_DIVISION.code();
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        subject.ranges().forEachOperation((site, expression) -> {
            if (expression instanceof Expr.Operation conversion
                    && conversion.op() == Op.CONSTRUCT
                    && conversion.type() instanceof Type.Numeric type
                    && type.scalar().isFloat()) {
                for (Expr operand : conversion.operands()) {
                    Expr quotient = operand.type() instanceof Type.Numeric given
                                    && given.scalar().isInteger()
                            ? new ExpressionCell(operand, 0)
                                    .source(subject.facts().ssa())
                                    .expression()
                            : operand;
                    if ((isAlwaysZero(subject.ranges(), quotient) || isReciprocal(subject.ranges(), quotient))
                            && subject.ranges().isEvaluated(site, expression)
                            && subject.sourceMap().isAuthored(quotient.origin())) {
                        reports.accept(report(subject, quotient));
                    }
                }
            }
        });
    }

    /** Other quotients are mostly meant to be whole, as a row's number is. */
    private static boolean isAlwaysZero(Ranges ranges, Expr quotient) {
        ExpressionCell first = new ExpressionCell(quotient, 0);
        return first.is(Op.DIVIDE)
                && quotient.type() instanceof Type.Numeric type
                && type.scalar().isInteger()
                && !ranges.of(first.operand(0)).is(0)
                && ExpressionCell.componentsOf(quotient).stream()
                        .allMatch(cell -> ranges.of(cell).is(0));
    }

    /** As {@code 1 / textureSize(image, 0)} is. */
    private static boolean isReciprocal(Ranges ranges, Expr quotient) {
        ExpressionCell first = new ExpressionCell(quotient, 0);
        return first.is(Op.DIVIDE)
                && quotient.type() instanceof Type.Numeric type
                && type.scalar().isInteger()
                && ExpressionCell.componentsOf(quotient).stream()
                        .allMatch(cell -> ranges.of(cell.operand(0)).is(1)
                                && !ranges.of(cell.operand(0)).isTunable()
                                && ranges.of(cell.operand(1)).max() > 1);
    }

    private Report report(Subject subject, Expr quotient) {
        return Report.warning(
                this,
                subject.mark(quotient.origin()),
                subject.quote(quotient) + " divides integers, so it is "
                        + (isAlwaysZero(subject.ranges(), quotient) ? "always 0" : "0 for any divisor above 1")
                        + ", and is then used as a float");
    }
}
