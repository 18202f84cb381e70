package org.glslflow.rewrite;

import java.util.ArrayList;
import java.util.List;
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

    static List<Rewrite> propose(Facts facts) {
        List<Rewrite> rewrites = new ArrayList<>();
        for (Site site : facts.ssa().sites()) {
            Stmt statement = site.statement();
            Place target = statement instanceof Stmt.Assign assign
                    ? assign.target()
                    : statement instanceof Stmt.Call call ? call.result() : null;
            if (target != null && site.before().isReachable() && isDead(target, site, facts.strongLiveness())) {
                boolean doesMore = site.accesses().beyond().hasSideEffects()
                        || site.accesses().targets().size() > 1;
                rewrites.add(new Rewrite.RemoveAssignment(statement, doesMore && statement instanceof Stmt.Call));
            }
        }
        return rewrites;
    }

    private static boolean isDead(Place target, Site site, Liveness liveness) {
        return site.definitions().stream().anyMatch(write -> write.target() == target && !liveness.isLive(write));
    }
}
