package org.glslflow.rewrite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.glslflow.analysis.ConstantValues;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Use;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.memory.Accesses;
import org.glslflow.memory.Alias;
import org.glslflow.memory.CellLayout;
import org.jspecify.annotations.Nullable;

/**
 * Assembles the copies in one block into larger ones. Each copy joins a group for every way of seeing it as one element or
 * one field of a larger copy. A group that has all its members is itself a copy, unless something wrote either side since
 * its first member read the source; then only the members after that write are kept.
 */
final class CopyMatcher {
    private final Facts facts;
    private final Set<Variable> counters;
    private final IdentityHashMap<Place.Root, Integer> roots = new IdentityHashMap<>();
    private final Map<String, Map<Object, ElementCopy>> groups = new HashMap<>();
    private final List<ElementCopy> copies = new ArrayList<>();

    private final Deque<ElementCopy> pending = new ArrayDeque<>();

    /** What the current statement has completed, which it may do by rows and by columns. */
    private final Set<String> completed = new HashSet<>();

    /** {@code counters} are those of the loops around the block, which may stand as indices. */
    CopyMatcher(Facts facts, Set<Variable> counters) {
        this.facts = facts;
        this.counters = counters;
    }

    /** Every copy, of a single element too, each after those that it is made of. */
    List<ElementCopy> match(List<Stmt> block) {
        for (Stmt statement : block) {
            ElementCopy copy = copiedBy(statement);
            if (copy != null && !Alias.may(copy.target(), copy.source())) {
                completed.clear();
                pending.add(copy);
                while (!pending.isEmpty()) {
                    add(pending.remove().shortened());
                }
            }
        }
        return copies;
    }

    private @Nullable ElementCopy copiedBy(Stmt statement) {
        if (statement instanceof Stmt.Loop loop) {
            return CopyLoop.match(facts, loop, counters);
        }
        return statement instanceof Stmt.Assign assign ? assigned(assign) : null;
    }

    private @Nullable ElementCopy assigned(Stmt.Assign assign) {
        Site store = facts.ssa().site(assign);
        Site reader = store;
        Expr.Load load = loadIn(assign.value());
        for (Site earlier = temporary(load, store); earlier != null; earlier = temporary(load, store)) {
            reader = earlier;
            load = loadIn(((Stmt.Assign) earlier.statement()).value());
        }
        Place target = direct(assign.target());
        Place source = load == null ? null : direct(load.place());
        return target != null
                        && source != null
                        && target.type().equals(source.type())
                        && store.before().isReachable()
                ? new ElementCopy(target, source, List.of(assign), List.of(), reader.index())
                : null;
    }

    private static Expr.@Nullable Load loadIn(Expr value) {
        if (value instanceof Expr.Operation operation && operation.op() == Op.REINTERPRET) {
            return loadIn(operation.operands().get(0));
        }
        return value instanceof Expr.Load load ? load : null;
    }

    /** NIR loads each element into a value of its own: finds where, if it is beside the store. */
    private @Nullable Site temporary(Expr.@Nullable Load load, Site store) {
        Use use = load != null && load.place().storage() == Storage.TEMPORARY && isWholeVector(load.place())
                ? facts.ssa().use(load)
                : null;
        Site site = use == null || use.definition().kind() != Definition.Kind.WRITE
                ? null
                : use.definition().site();
        return site != null
                        && site.parent() == store.parent()
                        && site.statement() instanceof Stmt.Assign assign
                        && isWholeVector(assign.target())
                ? site
                : null;
    }

    private static boolean isWholeVector(Place place) {
        return place.path().isEmpty() && place.type() instanceof Type.Numeric && !place.isShuffled();
    }

    /** The place with its indices folded, or null if one is unknown or out of bounds, or others can change the place. */
    private @Nullable Place direct(Place place) {
        boolean isPrivate = place.root() instanceof Variable variable
                ? facts.ssa().tracks(variable) && !variable.is(Variable.Trait.CONFIGURED)
                : place.storage() != Storage.MEMORY && place.storage() != Storage.UNKNOWN;
        if (!isPrivate || place.isShuffled()) {
            return null;
        }
        Place direct = Place.of(place.root());
        for (Place.Step step : place.path()) {
            Place.Step folded = step instanceof Place.Index index ? fold(index, direct.type()) : step;
            if (folded == null) {
                return null;
            }
            direct = direct.then(folded);
        }
        return direct;
    }

    private Place.@Nullable Index fold(Place.Index step, Type container) {
        if (counters.stream().anyMatch(counter -> CopyLoop.isIndexedBy(step, counter))) {
            return step;
        }
        ConstantValues.Known known = facts.constants().of(step.index());
        if (known == null
                || known.provenance() != Expr.Provenance.LITERAL
                || !(known.value() instanceof Constant.Components at)) {
            return null;
        }
        return at.bits(0) >= 0 && at.bits(0) < Type.lengthOf(container)
                ? Place.Index.at(at.bits(0), step.type())
                : null;
    }

    private void add(ElementCopy copy) {
        if (!completed.add(key(copy))) {
            return;
        }
        copies.add(copy);
        Place target = copy.target();
        Place source = copy.source();
        for (int into = target.path().size() - 1; into >= 0; into--) {
            long index = CellLayout.constantIndex(target.path().get(into));
            for (int from = 0; index >= 0 && from < source.path().size(); from++) {
                ElementCopy all =
                        CellLayout.constantIndex(source.path().get(from)) == index ? copy.widened(into, from) : null;
                if (all != null) {
                    join(all, into, index, Type.lengthOf(target.prefix(into).type()));
                }
            }
        }
        if (target.lastStep() instanceof Place.Field field
                && field.equals(source.lastStep())
                && target.parent().type() instanceof Type.Struct struct
                && struct.equals(source.parent().type())) {
            join(
                    copy.between(target.parent(), source.parent()),
                    -1,
                    field.name(),
                    struct.fields().size());
        }
    }

    /** Adds a member, which already has the places of the whole, as one of the {@code parts} at a level of its path. */
    private void join(ElementCopy member, int level, Object part, int parts) {
        Map<Object, ElementCopy> group = groups.computeIfAbsent(level + ":" + key(member), unused -> new HashMap<>());
        group.put(part, member);
        if (group.size() == parts) {
            ElementCopy whole = union(group.values());
            int clobber = lastClobber(whole);
            group.values().removeIf(each -> clobber < 0 || each.start() <= clobber);
            if (clobber < 0) {
                pending.add(whole);
            }
        }
    }

    private ElementCopy union(Collection<ElementCopy> members) {
        List<Stmt> stores = new ArrayList<>();
        List<Stmt> setUp = new ArrayList<>();
        boolean isRemovable = true;
        for (ElementCopy member : members) {
            stores.addAll(member.stores());
            setUp.addAll(Objects.requireNonNullElse(member.counters(), List.of()));
            isRemovable &= member.counters() != null;
        }
        stores.sort(Comparator.comparingInt(store -> facts.ssa().site(store).index()));
        ElementCopy first = Collections.min(members, Comparator.comparingInt(ElementCopy::start));
        return new ElementCopy(first.target(), first.source(), stores, isRemovable ? setUp : null, first.start());
    }

    /** The last site that may write the source, or the target without being one of the stores, or -1. */
    private int lastClobber(ElementCopy copy) {
        BitSet stores = sitesOf(copy.stores());
        for (int i = stores.length() - 1; i >= copy.start(); i--) {
            Accesses accesses = facts.ssa().sites().get(i).accesses();
            if (accesses.mayWrite(copy.source()) || (!stores.get(i) && accesses.mayWrite(copy.target()))) {
                return i;
            }
        }
        return -1;
    }

    /** The indices of the statements' sites, and of those inside them. */
    BitSet sitesOf(List<Stmt> statements) {
        BitSet sites = new BitSet();
        Walk.statements(
                statements, statement -> sites.set(facts.ssa().site(statement).index()));
        return sites;
    }

    /** Equal for copies between the same places. */
    String key(ElementCopy copy) {
        return key(copy.target()) + "=" + key(copy.source());
    }

    private String key(Place place) {
        StringBuilder key = new StringBuilder().append(number(place.root()));
        for (Place.Step step : place.path()) {
            if (step instanceof Place.Field field) {
                key.append('.').append(field.name());
            } else if (step instanceof Place.Index index && index.index() instanceof Expr.Load counter) {
                key.append('#').append(number(counter.place().root()));
            } else {
                key.append('[').append(CellLayout.constantIndex(step));
            }
        }
        return key.toString();
    }

    private int number(Place.Root root) {
        return roots.computeIfAbsent(root, unused -> roots.size());
    }
}
