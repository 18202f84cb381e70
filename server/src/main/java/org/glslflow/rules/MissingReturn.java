package org.glslflow.rules;

import java.util.function.Consumer;
import org.glslflow.analysis.Site;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.initialization.OpenEnd;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;

/**
 * A function with a result whose end can be reached, where it returns an undefined value. After a chain of tests
 * of one mode it is a hint, since callers may pass no other.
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
        OpenEnd end = OpenEnd.of(subject.program(), subject.facts());
        Origin brace = Origin.token(routine.origin().end() - 1);
        if (end != null
                && subject.facts().ssa().sites().stream().noneMatch(MissingReturn::mayEnd)
                && subject.sourceMap().isAuthored(brace)) {
            Report report = Report.warning(
                    this,
                    subject.mark(brace),
                    "`" + routine.name()
                            + "` can end here without returning a value, which leaves its result undefined");
            reports.accept(end.followsChain() ? report.asHint().unlessOutOfRange(end.modes()) : report);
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
}
