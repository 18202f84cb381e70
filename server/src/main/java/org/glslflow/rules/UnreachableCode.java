package org.glslflow.rules;

import java.util.List;
import java.util.function.Consumer;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Walk;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Statements that no path reaches. A lone jump is left alone: the {@code break} after a case's {@code return} is a habit, and
 * some compilers insist on a last {@code return}.
 *
 * <pre>
 * return color;
 * color *= fog; // reported
 * </pre>
 */
final class UnreachableCode implements Rule {
    @Override
    public String code() {
        return "unreachable-code";
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        for (Site site : subject.facts().ssa().sites()) {
            if (site.before().isReachable() && !site.after().isReachable()) {
                inspect(subject, reports);
                return;
            }
        }
    }

    private void inspect(Subject subject, Consumer<Report> reports) {
        Ssa ssa = subject.facts().ssa();
        inspect(subject, subject.routine().body(), reports);
        for (Site site : ssa.sites()) {
            for (List<Stmt> block :
                    site.before().isReachable() ? Walk.blocks(site.statement()) : List.<List<Stmt>>of()) {
                inspect(subject, block, reports);
            }
        }
    }

    private void inspect(Subject subject, List<Stmt> block, Consumer<Report> reports) {
        Ssa ssa = subject.facts().ssa();
        for (int i = 0; i + 1 < block.size(); i++) {
            Site site = ssa.site(block.get(i));
            if (site.before().isReachable() && !site.after().isReachable()) {
                Origin rest = extent(block.subList(i + 1, block.size()));
                Origin cause = site.statement().origin();
                if (rest != null
                        && rest.start() >= cause.end()
                        && subject.sourceMap().isAuthored(rest)
                        && subject.sourceMap().isAuthored(cause)) {
                    reports.accept(Report.warning(this, subject.mark(rest), "this code is never reached")
                            .withNote(subject.mark(cause), "control never gets past this")
                            .unnecessary());
                }
                return;
            }
        }
    }

    /** The tokens of some statements, or null if they do nothing but jump. */
    private static @Nullable Origin extent(List<Stmt> statements) {
        int start = Integer.MAX_VALUE;
        int end = 0;
        boolean doesWork = false;
        for (Stmt statement : statements) {
            Origin origin = statement.origin();
            if (origin.isWritten() && origin.start() < origin.end()) {
                start = Math.min(start, origin.start());
                end = Math.max(end, origin.end());
                doesWork |= doesWork(statement);
            }
        }
        return doesWork ? new Origin(start, end) : null;
    }

    private static boolean doesWork(Stmt statement) {
        if (statement instanceof Stmt.Variant variant) {
            return variant.active().stream().anyMatch(UnreachableCode::doesWork);
        }
        return !(statement instanceof Stmt.Jump
                || statement instanceof Stmt.Return
                || statement instanceof Stmt.Declare
                || statement instanceof Stmt.Opaque);
    }
}
