package org.glslflow.rewrite;

import java.util.List;
import java.util.stream.Stream;
import org.glslflow.analysis.DeadCode;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Liveness;
import org.glslflow.analysis.Site;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;

/**
 * Removes each write none of whose components can affect what the routine does, whole chains of them at once. A call
 * that does more than give a result stays.
 *
 * <pre>
 * t = a * 2.0; x = t; y = next(); x = b;   becomes   next(); x = b;
 * </pre>
 */
final class DeadAssignmentRemoval {
    private DeadAssignmentRemoval() {}

    static List<Rewrite> propose(Facts facts, Applier applier) {
        Stream<Site> dead = applier.isForAuthor()
                ? DeadCode.of(facts).assignments().stream()
                        .map(each -> facts.ssa().site(each.statement()))
                : facts.ssa().sites().stream().filter(site -> isDead(site, facts.strongLiveness()));
        return dead.map(DeadAssignmentRemoval::removal).toList();
    }

    private static Rewrite removal(Site site) {
        boolean doesMore = site.accesses().beyond().hasSideEffects()
                || site.accesses().targets().size() > 1;
        return new Rewrite.RemoveAssignment(site.statement(), doesMore && site.statement() instanceof Stmt.Call);
    }

    private static boolean isDead(Site site, Liveness liveness) {
        Place target = site.statement() instanceof Stmt.Assign assign
                ? assign.target()
                : site.statement() instanceof Stmt.Call call ? call.result() : null;
        return target != null
                && site.before().isReachable()
                && site.definitions().stream().anyMatch(write -> write.target() == target && !liveness.isLive(write));
    }
}
