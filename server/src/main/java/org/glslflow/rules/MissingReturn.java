package org.glslflow.rules;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.glslflow.analysis.ConstantValues;
import org.glslflow.analysis.Edge;
import org.glslflow.analysis.Guard;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.origin.Origin;
import org.glslflow.source.SourceMap;
import org.jspecify.annotations.Nullable;

/**
 * A function with a result whose end can be reached, where it returns an undefined value.
 *
 * <pre>
 * float side(float x) {
 *     if (x > 0.0) return 1.0;
 *     if (x < 0.0) return -1.0;
 * } // reported
 * </pre>
 */
final class MissingReturn implements Rule {
    @Override
    public String code() {
        return "missing-return";
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        Routine routine = subject.routine();
        if (routine.returnType().equals(Type.VOID)
                || !routine.origin().isWritten()
                || routine.name().isEmpty()) {
            return;
        }
        Ssa ssa = subject.facts().ssa();
        Edge last = ssa.exits().isEmpty() ? null : ssa.exits().get(ssa.exits().size() - 1);
        if (last == null
                || last.jump() != null
                || ssa.sites().stream().anyMatch(MissingReturn::mayEnd)
                || isExhaustive(subject, last.point().guard())) {
            return;
        }
        Origin brace = Origin.token(routine.origin().end() - 1);
        if (subject.sourceMap().isAuthored(brace)) {
            reports.accept(Report.warning(
                    this,
                    subject.mark(brace),
                    "`" + routine.name()
                            + "` can end here without returning a value, which leaves its result undefined"));
        }
    }

    /** Whether a statement may leave the function in a way that the IR shows only as a possibility. */
    private static boolean mayEnd(Site site) {
        Stmt statement = site.statement();
        return (statement instanceof Stmt.Opaque opaque && opaque.mayJump())
                || (statement instanceof Stmt.Variant
                        && site.joins().get(0).edges().size() < 2)
                || (statement instanceof Stmt.Call && site.accesses().beyond().has(Effect.TERMINATES));
    }

    /** Whether the end is reached only if a constant is what it is not, or if two opposite tests both fail. */
    private static boolean isExhaustive(Subject subject, @Nullable Guard innermost) {
        Set<String> known = new HashSet<>();
        for (Guard guard = innermost; guard != null; guard = guard.parent()) {
            Expr condition = guard.condition();
            if (condition == null || guard.kind() == Guard.Kind.CASE) {
                continue;
            }
            boolean holds = guard.kind() == Guard.Kind.TRUE;
            ConstantValues.Known constant = subject.facts().constants().of(condition);
            if ((constant != null && Evaluator.isTrue(constant.value()) != holds)
                    || known.contains(claim(subject, condition, !holds))) {
                return true;
            }
            known.add(claim(subject, condition, holds));
        }
        return false;
    }

    /** A spelling that is the same for equivalent comparisons, such as {@code a >= b} and the opposite of {@code a < b}. */
    private static String claim(Subject subject, Expr condition, boolean holds) {
        SourceMap sourceMap = subject.sourceMap();
        if (condition instanceof Expr.Operation test && test.op() == Op.NOT) {
            return claim(subject, test.operands().get(0), !holds);
        } else if (condition instanceof Expr.Operation test && test.operands().size() == 2) {
            String a = sourceMap.text(test.operands().get(0).origin());
            String b = sourceMap.text(test.operands().get(1).origin());
            return switch (test.op()) {
                case LESS, GREATER_EQUAL -> (holds == (test.op() == Op.LESS)) + a + "<" + b;
                case GREATER, LESS_EQUAL -> (holds == (test.op() == Op.GREATER)) + b + "<" + a;
                case EQUAL, NOT_EQUAL -> (holds == (test.op() == Op.EQUAL)) + a + "==" + b;
                default -> holds + sourceMap.text(condition.origin());
            };
        }
        return holds + sourceMap.text(condition.origin());
    }
}
