package org.glslflow.rules;

import java.util.function.Consumer;
import org.glslflow.analysis.DeadCode;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Value;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.origin.Origin;

/**
 * A write of which no component can be read. A constant first value is a habit and no mistake, so it is a hint.
 *
 * <pre>
 * vec4 c = texture(image, uv); // reported
 * c = vec4(uv, 0.0, 1.0);
 * </pre>
 */
final class DeadAssignment implements Rule {
    /** How far a value is followed to choose the wording. */
    private static final int MOST_MERGES = 3;

    @Override
    public String code() {
        return "dead-assignment";
    }

    @Override
    public boolean appliesToDumps() {
        return true;
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        for (DeadCode.DeadAssignment dead : DeadCode.of(subject.facts()).assignments()) {
            Origin origin = dead.statement().origin();
            if (!subject.sourceMap().isAuthored(origin)) {
                continue;
            }
            String target = subject.spell(
                    dead.target(), dead.statement() instanceof Stmt.Assign assign ? assign.targetOrigin() : origin);
            Report report = Report.warning(
                    this,
                    subject.mark(origin),
                    "the value assigned to `" + target + "` is never "
                            + (isRead(subject, dead) ? "used: it only feeds dead assignments" : "read"));
            for (Stmt overwrite : dead.overwrites()) {
                report = report.withNote(subject.mark(overwrite.origin()), "overwritten here");
            }
            boolean mayEscape = dead.target().storage() == Storage.GLOBAL
                    && dead.overwrites().isEmpty();
            report = DeadCode.of(subject.facts()).isPlaceholder(dead.statement()) ? report.asHint() : report;
            reports.accept((mayEscape ? report.ifWhole() : report).unnecessary());
        }
    }

    private static boolean isRead(Ssa ssa, Value value, int merges) {
        return !ssa.uses(value).isEmpty()
                || (merges > 0 && ssa.merges(value).stream().anyMatch(merge -> isRead(ssa, merge, merges - 1)));
    }

    private static boolean isRead(Subject subject, DeadCode.DeadAssignment dead) {
        Ssa ssa = subject.facts().ssa();
        for (Definition definition : ssa.site(dead.statement()).definitions()) {
            if (definition.target() == dead.target()
                    && definition.defined().stream().anyMatch(value -> isRead(ssa, value, MOST_MERGES))) {
                return true;
            }
        }
        return false;
    }
}
