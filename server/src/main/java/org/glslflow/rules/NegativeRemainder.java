package org.glslflow.rules;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Site;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.range.Affine;
import org.glslflow.range.Centring;
import org.glslflow.range.Interval;
import org.glslflow.range.Ranges;
import org.jspecify.annotations.Nullable;

/**
 * {@code %} with a negative operand, which GLSL leaves undefined. It is a warning on the evidence of a range, and a hint where
 * a constant was subtracted from a value that may start at zero.
 *
 * <pre>
 * for (int i = 0; i &lt; 5; i++) sum += ring[(i - 1) % 5]; // reported
 * </pre>
 */
final class NegativeRemainder implements Rule {
    @Override
    public String code() {
        return "negative-remainder";
    }

    @Override
    public boolean followsCalls() {
        return true;
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        subject.ranges().forEachOperation((site, expression) -> {
            if (new ExpressionCell(expression, 0).is(Op.REMAINDER)
                    && expression.type() instanceof Type.Numeric type
                    && type.scalar().family == Scalar.Family.SIGNED
                    && expression.origin().isWritten()
                    && subject.ranges().isEvaluated(site, expression)) {
                ExpressionCell.componentsOf(expression).stream()
                        .flatMap(result -> Stream.of(check(subject, site, result, 0), check(subject, site, result, 1)))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .ifPresent(reports);
            }
        });
    }

    /** As {@code x - 1} is, and {@code x + offset} for the offsets of a pixel's neighbours. */
    private static boolean mayBeShiftedBelowZero(Subject subject, Site site, ExpressionCell value) {
        Ranges ranges = subject.ranges();
        ExpressionCell sum = value.source(subject.facts().ssa());
        for (int i = 0; i < 2 && sum.is(Op.ADD) && ranges.of(value).min() < 0 && !ranges.isTested(site, value); i++) {
            Interval offset = ranges.of(sum.operand(i));
            Affine start = Affine.of(ranges, sum.operand(1 - i));
            if (offset.min() < 0
                    && offset.low().isEvident()
                    && start.offset() == 0
                    && !start.root().is(Op.ADD)) {
                return true;
            }
        }
        // A conversion cuts anything above -1 to zero.
        double offset = Affine.of(ranges, value).offset();
        return (offset <= -1 || offset >= 0) && Centring.of(ranges, site, value) != Centring.Kind.NONE;
    }

    private @Nullable Report check(Subject subject, Site site, ExpressionCell result, int position) {
        ExpressionCell operand = result.operand(position);
        Interval range = subject.ranges().of(operand);
        // A float that only approaches its bound may not be cut down to it, but is to the numbers before.
        ExpressionCell uncut = operand.source(subject.facts().ssa()).converted();
        Interval exact = uncut == null || subject.ranges().isTested(site, operand)
                ? range
                : subject.ranges().of(uncut);
        boolean isEvident = range.max() < 0
                || (range.min() < 0 && (range.low().isEvident() || (exact.low().isEvident() && exact.min() < -1)));
        if (!isEvident && (position > 0 || !mayBeShiftedBelowZero(subject, site, operand))) {
            return null;
        }
        Report report = Report.warning(
                this,
                subject.mark(result.expression().origin()),
                "`%` is undefined for a negative operand, and " + subject.quote(operand.expression())
                        + (range.low().isEvident()
                                ? (range.isConstant() ? " is " : " can be ") + (long) range.min()
                                : " may be negative"));
        Interval modulus = subject.ranges().of(result.operand(1));
        if (isEvident
                && result.expression().type().equals(Type.INT)
                && modulus.min() > 0
                && -range.min() <= modulus.min()) {
            Expr divisor = result.operand(1).expression();
            boolean isPlain = divisor instanceof Expr.Literal
                    || (divisor instanceof Expr.Load load && load.place().storage() != Storage.TEMPORARY);
            String n = subject.sourceMap().text(divisor.origin());
            String x = subject.sourceMap().text(operand.expression().origin());
            boolean bindsTightly =
                    !(operand.expression() instanceof Expr.Operation) || operand.is(Op.ADD) || operand.is(Op.SUBTRACT);
            boolean isCompound = site.statement() instanceof Stmt.Assign assign
                    && assign.form() == Stmt.Assign.Form.COMPOUND
                    && assign.targetOrigin().equals(operand.expression().origin());
            String wrapped =
                    (isCompound ? x + " = (" : "(") + (bindsTightly ? x : "(" + x + ")") + " + " + n + ") % " + n;
            report = isPlain && n.matches("[\\w.]+") && (!isCompound || x.matches("[\\w.]+"))
                    ? report.withCure(
                            "Replace with `" + wrapped + "` (changes the result on GPUs that kept the sign)",
                            result.expression().origin(),
                            wrapped)
                    : report;
        }
        // Every GPU agrees on whether a number is even.
        return isEvident && !modulus.is(2) ? report : report.asHint();
    }
}
