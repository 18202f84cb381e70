package org.glslflow.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.glslflow.analysis.Site;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.memory.Summary;

/**
 * A read of a {@code shared} element that another invocation writes, with no {@code barrier()} in between. Statements are
 * taken in order, a loop's twice. A barrier on any path counts, as does any code that may hold one.
 *
 * <pre>
 * tile[gl_LocalInvocationID.x] = mass;
 * float next = tile[gl_LocalInvocationID.x + 1u]; // reported
 * </pre>
 */
final class MissingBarrier implements Rule {
    @Override
    public String code() {
        return "missing-barrier";
    }

    @Override
    public boolean followsCalls() {
        return true;
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        boolean writesShared = false;
        for (Site site : subject.facts().ssa().sites()) {
            writesShared |= site.statement() instanceof Stmt.Assign assign && isShared(assign.target());
        }
        if (writesShared
                && subject.sourceMap().language().extensions().stream().noneMatch(MissingBarrier::allowsLockstep)) {
            new Scan(subject, reports).block(subject.routine().body());
        }
    }

    /** Code for subgroups has other ways to keep its invocations in step. */
    private static boolean allowsLockstep(String extension) {
        return extension.contains("subgroup")
                || extension.contains("shader_ballot")
                || extension.contains("shader_thread");
    }

    private static boolean isShared(Place place) {
        return place.root() instanceof Variable variable
                && variable.is(Variable.Trait.SHARED)
                && !variable.is(Variable.Trait.CONFIGURED);
    }

    private final class Scan {
        private static final int MOST_PENDING = 32;

        private final Subject subject;
        private final Consumer<Report> reports;
        private final SharedSlots slots;
        private final Set<Place.Root> reported = new HashSet<>();

        /** The writes since the last barrier. */
        private List<Site> pending = new ArrayList<>();

        private boolean isRepeating;

        Scan(Subject subject, Consumer<Report> reports) {
            this.subject = subject;
            this.reports = reports;
            slots = new SharedSlots(subject);
        }

        void block(List<Stmt> block) {
            for (Stmt statement : block) {
                Site site = subject.facts().ssa().site(statement);
                if (site.before().isReachable()) {
                    site.accesses().loads().forEach(load -> read(site, load));
                    step(site, statement);
                }
            }
        }

        private void step(Site site, Stmt statement) {
            Summary does = site.accesses().beyond();
            if (does.has(Effect.CONTROL_BARRIER)
                    || does.doubt() != Summary.Doubt.NONE
                    || statement instanceof Stmt.Opaque) {
                pending = new ArrayList<>();
            }
            if (statement instanceof Stmt.Assign assign && isShared(assign.target()) && pending.size() < MOST_PENDING) {
                pending.add(site);
            } else if (statement instanceof Stmt.Loop loop) {
                boolean wasRepeating = isRepeating;
                for (int round = 0; round < (wasRepeating ? 1 : 2); round++) {
                    block(loop.body());
                    block(loop.continuing());
                    isRepeating = true;
                }
                isRepeating = wasRepeating;
            } else {
                arms(Walk.blocks(statement));
            }
        }

        /** An earlier write stays pending if no arm has a barrier, and so does that of an arm which goes on. */
        private void arms(List<List<Stmt>> arms) {
            List<Site> before = pending;
            List<Site> added = new ArrayList<>();
            boolean isKept = true;
            for (List<Stmt> arm : arms) {
                pending = new ArrayList<>(before);
                block(arm);
                isKept &= pending.containsAll(before);
                if (arm.isEmpty()
                        || subject.facts()
                                .ssa()
                                .site(arm.get(arm.size() - 1))
                                .after()
                                .isReachable()) {
                    pending.stream().filter(write -> !before.contains(write)).forEach(added::add);
                }
            }
            pending = isKept ? before : new ArrayList<>();
            added.stream().limit(Math.max(0, MOST_PENDING - pending.size())).forEach(pending::add);
        }

        private void read(Site site, Expr.Load load) {
            for (Site write : isShared(load.place()) ? pending : List.<Site>of()) {
                Stmt.Assign assign = (Stmt.Assign) write.statement();
                if (slots.readsAnothers(site, load, write, assign.target())
                        && load.origin().isWritten()
                        && reported.add(load.place().root())) {
                    reports.accept(Report.warning(
                                    MissingBarrier.this,
                                    subject.mark(load.origin()),
                                    subject.quote(load)
                                            + " is written by another invocation, with no `barrier()` in between")
                            .withNote(subject.mark(assign.targetOrigin()), "it is written here"));
                }
            }
        }
    }
}
