package org.glslflow.rewrite;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.glslflow.analysis.AvailableCopies;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.ReferenceCounts;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Use;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;

/**
 * Reads the earliest source that still holds a value in place of a copy of it. {@link AvailableCopies} finds the sources.
 *
 * <pre>
 * t = base.zyx; c = t.xy;   becomes   t = base.zyx; c = base.zy;
 * </pre>
 */
public final class CopyPropagation {
    /**
     * The rewrites that do away with one copy.
     *
     * @param isComplete whether {@code reads} has every use of the copy
     * @param removals ways to remove the copy once {@code reads} are applied, the most thorough first
     */
    public record Elimination(List<Rewrite.ReplaceLoad> reads, boolean isComplete, List<Rewrite> removals) {}

    private CopyPropagation() {}

    static List<Rewrite> propose(Facts facts, Applier applier) {
        List<Rewrite> rewrites = new ArrayList<>();
        facts.ssa().uses().forEach(use -> propose(facts, use, applier, rewrites::add));
        return rewrites;
    }

    private static void propose(Facts facts, Use use, Applier applier, Consumer<Rewrite.ReplaceLoad> rewrites) {
        Expr.Load load = use.load();
        if (load == null) {
            return;
        }
        Predicate<Place> isUsable = place -> applier.canApply(new Rewrite.ReplaceLoad(load, place));
        Place source = applier.prefersTemporaries()
                ? facts.copies().source(load, place -> place.storage() == Storage.TEMPORARY && isUsable.test(place))
                : null;
        source = source != null ? source : facts.copies().source(load, isUsable);
        if (source != null) {
            rewrites.accept(new Rewrite.ReplaceLoad(load, source));
        }
    }

    /** For the uses of what one assignment writes. Those that {@code isWanted} turns down stay, and so then does the copy. */
    public static Elimination eliminate(
            Facts facts, Stmt.Assign copy, Applier applier, Predicate<Rewrite.ReplaceLoad> isWanted) {
        Ssa ssa = facts.ssa();
        Set<Use> uses = new LinkedHashSet<>();
        boolean staysLive = false;
        for (Definition definition : ssa.site(copy).definitions()) {
            for (Value value : definition.defined()) {
                uses.addAll(ssa.uses(value));
                staysLive |= ssa.merges(value).stream().anyMatch(facts.liveness()::isLive);
            }
        }
        List<Rewrite.ReplaceLoad> reads = new ArrayList<>();
        uses.forEach(use -> propose(facts, use, applier, reads::add));
        reads.removeIf(isWanted.negate());
        boolean isComplete = reads.size() == uses.size();
        List<Rewrite> removals = new ArrayList<>();
        if (isComplete && !staysLive && copy.target().root() instanceof Variable variable) {
            ReferenceCounts.Count count = facts.references().of(variable);
            if (count.declaration() != null
                    && count.assignments().size() == 1
                    && count.reads().size() == reads.size()
                    && !count.isNamedByOpaqueCode()) {
                removals.add(new Rewrite.RemoveVariable(count.declaration(), List.of(copy)));
            }
            removals.add(new Rewrite.RemoveAssignment(copy, false));
        }
        return new Elimination(reads, isComplete, removals);
    }
}
