package org.glslflow.analysis;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;

/**
 * Which values can be read, by marking backwards from the reads that count. A statement that only computes is needed
 * once one of its values is, and only then do its own reads count. So a variable that only feeds itself is dead.
 */
public final class Liveness {
    private final BitSet live = new BitSet();
    private final BitSet needed = new BitSet();
    private final Deque<Value> work = new ArrayDeque<>();

    /**
     * @param isStrong whether a value that only feeds dead values of <em>other</em> variables is dead too. That suits an
     *     optimiser, while an author is told of the last link of such a chain alone.
     */
    Liveness(Ssa ssa, boolean isStrong) {
        for (Use use : ssa.uses()) {
            Site site = use.site();
            if (site == null || !isRemovable(ssa, site) || !(isStrong || feedsOnly(site, use.variable()))) {
                mark(use);
            }
        }
        while (!work.isEmpty()) {
            Value value = work.pop();
            for (int i = 0; i < value.operandCount(); i++) {
                mark(value.operand(i));
            }
            Site site = value.definition().site();
            if (site != null && value.kind() != Definition.Kind.PHI && !needed.get(site.index())) {
                needed.set(site.index());
                site.uses.forEach(this::mark);
            }
        }
    }

    public boolean isLive(Value value) {
        return live.get(value.id);
    }

    /** Whether any of the values that it defines is. */
    public boolean isLive(Definition definition) {
        for (Value value : definition.defined) {
            if (isLive(value)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a statement does nothing but write tracked variables. Unreachable code is left as it stands. */
    private static boolean isRemovable(Ssa ssa, Site site) {
        if (!(site.statement() instanceof Stmt.Assign || site.statement() instanceof Stmt.Call)
                || !site.before.isReachable()
                || site.definitions.isEmpty()
                || site.accesses().beyond().hasSideEffects()) {
            return false;
        }
        for (Place target : site.accesses().targets()) {
            if (!(target.root() instanceof Variable variable && ssa.tracks(variable))) {
                return false;
            }
        }
        // A call whose result is dead stays for its out arguments, which no rewrite takes away.
        return !(site.statement() instanceof Stmt.Call call) || (call.result() != null && site.definitions.size() == 1);
    }

    static boolean feedsOnly(Site site, Variable variable) {
        return site.definitions.size() == 1
                && site.definitions.get(0).variable() == variable
                && site.statement() instanceof Stmt.Assign;
    }

    private void mark(Use use) {
        for (int i = 0; i < use.size(); i++) {
            mark(use.value(i));
        }
    }

    private void mark(Value value) {
        if (!live.get(value.id)) {
            live.set(value.id);
            work.push(value);
        }
    }
}
