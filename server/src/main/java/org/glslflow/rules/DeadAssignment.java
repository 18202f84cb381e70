package org.glslflow.rules;

import java.util.List;
import java.util.function.Consumer;
import org.glslflow.analysis.DeadCode;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Value;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Walk;
import org.glslflow.origin.Origin;

/**
 * A write of which no component can be read. One that is a habit and no mistake is a hint.
 *
 * <pre>
 * vec4 c = texture(image, uv); // reported
 * c = vec4(uv, 0.0, 1.0);
 * </pre>
 */
final class DeadAssignment implements Rule {
    /** How far a value is followed to choose the wording. */
    private static final int MOST_MERGES = 3;

    private static final int SHORTEST_SERIES = 3;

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
            report = isHabit(subject, dead) ? report.asHint() : report;
            reports.accept((mayEscape ? report.ifWhole() : report).unnecessary());
        }
    }

    /**
     * Whether it gives a variable a default, or is a branch keeping one up to date that has served its purpose, as the last step of a
     * running minimum does. Neither throws away a fetch or a call.
     */
    private static boolean isHabit(Subject subject, DeadCode.DeadAssignment dead) {
        Site site = subject.facts().ssa().site(dead.statement());
        if (DeadCode.of(subject.facts()).isPlaceholder(dead.statement())) {
            return true;
        }
        if (!(dead.statement() instanceof Stmt.Assign assign)
                || !dead.target().storage().isLocal()
                || Walk.any(
                        assign.value(),
                        inner -> inner.calls(BuiltinKind.TEXTURE)
                                || (inner instanceof Expr.Load load
                                        && load.place().storage() == Storage.TEMPORARY))) {
            return false;
        }
        Definition write = site.definitions().get(site.definitions().size() - 1);
        List<Value> before = write.defined().stream()
                .map(value -> write.operand(0).value(value.cell()))
                .toList();
        return before.stream().allMatch(value -> value.kind() == Definition.Kind.UNDEF)
                ? assign.value() instanceof Expr.Load && !dead.overwrites().isEmpty()
                : (site.parent() != null || endsSeries(subject, write))
                        && dead.overwrites().isEmpty()
                        && before.stream().anyMatch(subject.facts().liveness()::isLive);
    }

    /** Whether it is at least the third step in a row from a variable's own value, as in an unrolled sum of octaves. */
    private static boolean endsSeries(Subject subject, Definition last) {
        Definition write = last;
        for (int step = 0; step < SHORTEST_SERIES; step++) {
            Site site = write.site();
            if (write.kind() != Definition.Kind.WRITE
                    || site == null
                    || site.uses().stream().noneMatch(use -> use.variable() == last.variable())
                    || (step > 0
                            && subject.facts()
                                            .ssa()
                                            .uses(write.defined().get(0))
                                            .size()
                                    < 2)) {
                return false;
            }
            write = write.operand(0);
        }
        return true;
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
