package org.glslflow.rules;

import java.util.function.Consumer;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Type;
import org.glslflow.range.Bound;
import org.glslflow.range.Interval;
import org.glslflow.range.Ranges;
import org.jspecify.annotations.Nullable;

/**
 * A divisor that is exactly zero for many inputs: one that was clamped at zero, or a texel's alpha. The data may never get
 * there, so it is a hint.
 *
 * <pre>
 * float specular = gloss / max(dot(n, v), 0.0); // reported
 * </pre>
 */
final class ZeroDivisor implements Rule {
    private static final int DEEPEST = 4;
    private static final int ALPHA = 3;

    @Override
    public String code() {
        return "zero-divisor";
    }

    @Override
    public boolean followsCalls() {
        return true;
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        Ranges ranges = subject.ranges();
        ranges.forEachOperation((site, expression) -> {
            if (!new ExpressionCell(expression, 0).is(Op.DIVIDE)
                    || !(expression.type() instanceof Type.Numeric type
                            && type.scalar().isFloat())) {
                return;
            }
            Expr divisor = expression.operands().get(1);
            for (ExpressionCell cell : ExpressionCell.componentsOf(divisor)) {
                String reason = reason(subject, cell, DEEPEST);
                if (reason != null
                        && !ranges.isTested(site, cell)
                        && ranges.isEvaluated(site, expression)
                        && expression.origin().isWritten()) {
                    reports.accept(report(subject, expression, divisor, reason));
                    return;
                }
            }
        });
    }

    /** Why a value or one of its factors is often zero, or null. */
    private static @Nullable String reason(Subject subject, ExpressionCell value, int depth) {
        ExpressionCell source = value.source(subject.facts().ssa());
        Expr computed = source.expression();
        if (computed.calls(BuiltinKind.TEXTURE)) {
            return source.cell() == ALPHA ? "where the texel is transparent" : null;
        } else if (computed.calls(BuiltinKind.MAX) || computed.calls(BuiltinKind.CLAMP)) {
            for (int i = 0; i < 2; i++) {
                if (subject.ranges().of(source.operand(i)).is(0)
                        && subject.ranges().of(source.operand(1 - i)).min() < 0) {
                    return "wherever " + subject.quote(source.operand(1 - i).expression()) + " is negative";
                }
            }
        } else if (depth > 0 && (source.is(Op.MULTIPLY) || computed.calls(BuiltinKind.SQRT))) {
            String first = reason(subject, source.operand(0), depth - 1);
            return first != null || !source.is(Op.MULTIPLY) ? first : reason(subject, source.operand(1), depth - 1);
        }
        Interval range = subject.ranges().of(value);
        return range.min() == 0 && range.max() > 0 && range.low().evidence() == Bound.Evidence.ATTAINED
                ? "for many inputs"
                : null;
    }

    private Report report(Subject subject, Expr division, Expr divisor, String reason) {
        Report report = Report.warning(
                        this,
                        subject.mark(division.origin()),
                        "the divisor " + subject.quote(divisor) + " is zero " + reason)
                .asHint();
        boolean mayBeNegative = ExpressionCell.componentsOf(divisor).stream()
                .anyMatch(cell -> subject.ranges().of(cell).min() < 0
                        && !cell.source(subject.facts().ssa()).expression().calls(BuiltinKind.TEXTURE));
        String guarded = "max(" + subject.sourceMap().text(divisor.origin()) + ", 1.0e-4)";
        return mayBeNegative
                ? report
                : report.withCure(
                        "Replace with `" + guarded + "` (changes the result below 1.0e-4)", divisor.origin(), guarded);
    }
}
