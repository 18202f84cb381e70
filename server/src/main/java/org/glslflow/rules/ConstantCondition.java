package org.glslflow.rules;

import java.util.function.Consumer;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Site;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.Walk;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.range.Interval;
import org.glslflow.range.Ranges;

/**
 * A condition that the ranges of its operands decide. One that rests on a named constant, a macro or a variable that holds
 * a constant is a knob, and an {@code else if} that spells out the remaining case is a matter of style. A guard
 * that cannot fire does no harm, so only a loop's test, a shadowed {@code else if} and a contradiction are warnings.
 *
 * <pre>
 * for (uint i = last; i &gt;= 0u; i--) // reported
 * </pre>
 */
final class ConstantCondition implements Rule {
    @Override
    public String code() {
        return "constant-condition";
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        for (Site site : subject.facts().ssa().sites()) {
            if (site.statement() instanceof Stmt.If branch) {
                check(subject, site, branch.condition(), reports);
            }
            for (Expr operand : Walk.operands(site.statement())) {
                Walk.expressions(operand, inner -> {
                    if (inner instanceof Expr.Operation select && select.op() == Op.SELECT) {
                        check(subject, site, select.operands().get(0), reports);
                    }
                });
            }
        }
    }

    private void check(Subject subject, Site site, Expr condition, Consumer<Report> reports) {
        if (!condition.type().equals(Type.BOOL)) {
            return;
        }
        Interval outcome = subject.ranges().of(condition, 0);
        if (!outcome.isConstant()
                || outcome.isTunable()
                || (outcome.is(1) && (isLastResort(site) || isLoopLimit(site)))
                || isDeliberate(condition)
                || !subject.ranges().isEvaluated(site, condition)
                || !subject.sourceMap().isAuthored(condition.origin())) {
            return;
        }
        String message = "`" + subject.sourceMap().text(condition.origin()) + "` is always " + outcome.is(1);
        Report report = Report.warning(this, subject.mark(condition.origin()), message + reason(subject, condition));
        reports.accept(isMistake(subject, site, condition, outcome.is(1)) ? report : report.asHint());
    }

    private static boolean isMistake(Subject subject, Site site, Expr condition, boolean holds) {
        boolean isBranch = site.statement() instanceof Stmt.If branch && branch.condition() == condition;
        if (isBranch && Ranges.isLoopTest(site.statement())) {
            return true;
        } else if (subject.ranges().unguarded(condition, 0).isConstant() || mayTestForNan(condition, holds)) {
            return false;
        }
        return (isBranch && isLastResort(site)) || contradictsItself(subject, condition, holds);
    }

    /** As {@code x > 1.0 && x < 0.0} does, and {@code n != 1 || n != 2}. */
    private static boolean contradictsItself(Subject subject, Expr condition, boolean holds) {
        if (!new ExpressionCell(condition, 0).is(holds ? Op.OR : Op.AND)) {
            return false;
        }
        Interval first = subject.ranges().of(condition.operands().get(0), 0);
        return !first.isConstant()
                && (first.sources()
                                & subject.ranges()
                                        .of(condition.operands().get(1), 0)
                                        .sources())
                        != 0;
    }

    /** Ranges leave NaN out, for which every comparison but {@code !=} is false. */
    private static boolean mayTestForNan(Expr condition, boolean holds) {
        return Walk.any(
                        condition,
                        inner -> inner.type() instanceof Type.Numeric type
                                && type.scalar().isFloat())
                && (holds || Walk.any(condition, inner -> new ExpressionCell(inner, 0).is(Op.NOT)));
    }

    /** As {@code 1 > 0} and {@code x || true} are. */
    private static boolean isDeliberate(Expr condition) {
        return Evaluator.evaluate(condition) != null
                || Walk.any(
                        condition,
                        inner -> inner instanceof Expr.Literal literal
                                && literal.type().equals(Type.BOOL));
    }

    private static boolean isLastResort(Site site) {
        return site.parent() != null
                && site.parent().statement() instanceof Stmt.If outer
                && outer.otherwise().size() == 1
                && outer.otherwise().get(0) == site.statement();
    }

    /** A loop that always breaks sooner keeps its limit as a safeguard, or because ES 1.00 demands one. */
    private static boolean isLoopLimit(Site site) {
        return Ranges.isLoopTest(site.statement())
                && site.statement() instanceof Stmt.If test
                && test.condition() instanceof Expr.Operation limit
                && (limit.op() == Op.LESS || limit.op() == Op.LESS_EQUAL);
    }

    private static String reason(Subject subject, Expr condition) {
        for (Expr operand : condition.operands()) {
            if (operand.type() instanceof Type.Numeric type
                    && type.isScalar()
                    && type.scalar() != Scalar.BOOL
                    && !(operand instanceof Expr.Literal)) {
                String range = subject.ranges().of(operand, 0).spell(type.scalar());
                if (range != null || type.scalar() == Scalar.UINT) {
                    return ": `" + subject.sourceMap().text(operand.origin())
                            + (range == null ? "` is unsigned" : "` lies in " + range);
                }
            }
        }
        return "";
    }
}
