package org.glslflow.rewrite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Walk;

/**
 * Finds arrays that are copied element by element, in any order and at any depth, by assignments or counted loops.
 *
 * <pre>
 * a[1] = b[1]; a[0] = b[0];   becomes   a = b;
 * </pre>
 *
 * Adding the copy changes nothing, so it is always proposed. Removing the stores delays them until the last one, so it is
 * proposed only if nothing in between reads the target or leaves the block.
 */
final class ArrayCopy {
    private final Facts facts;
    private final List<Rewrite> rewrites = new ArrayList<>();

    private ArrayCopy(Facts facts) {
        this.facts = facts;
    }

    static List<Rewrite> propose(Facts facts) {
        ArrayCopy pass = new ArrayCopy(facts);
        pass.block(facts.routine().body());
        for (Site site : facts.ssa().sites()) {
            Walk.blocks(site.statement()).forEach(pass::block);
        }
        return pass.rewrites;
    }

    /** Decides from the largest copy down, and proposes in the order of completion. */
    private void block(List<Stmt> block) {
        CopyMatcher matcher = new CopyMatcher(facts, Set.of());
        List<ElementCopy> copies = matcher.match(block);
        Set<String> spelled = new HashSet<>();
        BitSet covered = new BitSet();
        BitSet removed = new BitSet();
        Deque<Rewrite> found = new ArrayDeque<>();
        for (int i = copies.size() - 1; i >= 0; i--) {
            ElementCopy copy = copies.get(i);
            if (isOneAssignment(copy)) {
                spelled.add(matcher.key(copy));
            } else if (copy.hasWildcard()
                    || ElementCopy.isArrayOrMatrix(copy.target().type())) {
                BitSet stores = matcher.sitesOf(copy.stores());
                boolean isPartOfLarger = copy.hasWildcard()
                        && (stores.intersects(covered) || spelled.contains(matcher.key(copy.enclosing())));
                if (!isPartOfLarger && !spelled.contains(matcher.key(copy))) {
                    ElementCopy full = copy.lengthened();
                    Rewrite.AddArrayCopy add = new Rewrite.AddArrayCopy(full.target(), full.source(), copy.stores());
                    if (copy.counters() != null
                            && !copy.hasWildcard()
                            && !stores.intersects(removed)
                            && canDelay(copy, stores)) {
                        found.push(new Rewrite.RemoveStores(add, copy.counters()));
                        removed.or(stores);
                    }
                    found.push(add);
                }
                covered.or(stores);
            }
        }
        rewrites.addAll(found);
    }

    /** Such a statement may be the copy that an earlier run added. */
    private static boolean isOneAssignment(ElementCopy copy) {
        return copy.stores().size() == 1
                && copy.stores().get(0) instanceof Stmt.Assign assign
                && assign.target().path().stream()
                        .skip(copy.target().path().size())
                        .allMatch(Place.Wildcard.class::isInstance);
    }

    private boolean canDelay(ElementCopy copy, BitSet stores) {
        for (int i = stores.nextClearBit(stores.nextSetBit(0)); i < stores.length(); i = stores.nextClearBit(i + 1)) {
            Site site = facts.ssa().sites().get(i);
            Stmt between = site.statement();
            if (between instanceof Stmt.Jump
                    || between instanceof Stmt.Return
                    || between instanceof Stmt.Opaque
                    || site.accesses().mayRead(copy.target())) {
                return false;
            }
        }
        return true;
    }
}
