package org.glslflow.glsl.unit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * A unit's items in order, each with the global scope before it.
 *
 * <p>After an edit, a new chunk that declares what its predecessor did takes over the very same scope, and all items from there
 * on are kept unseen. Only when a declaration changes are the later items asked whether what they looked up still holds.
 */
public final class CheckedUnit {
    public static final CheckedUnit EMPTY = new CheckedUnit(
            new Chunk[0], new Item[0], new GlobalScope[] {GlobalScope.EMPTY}, HashTreePMap.empty(), Set.of(), 0, null);

    /** Twice the tokens of the largest real shaders. All that is made of a token weighs some 400 bytes. */
    private static final int MOST_TOKENS_KEPT_IN_FULL = 600_000;

    private final Chunk[] chunks;
    private final Item[] items;
    /** One more than there are items. */
    private final GlobalScope[] scopes;

    private final PMap<Callee.Signature, List<Item>> definitions;
    private final Set<Callee.Signature> edited;
    private final long tokenCount;
    /** The last one made, which may be of an earlier snapshot. */
    private @Nullable CrossCheck crossCheck;

    private CheckedUnit(
            Chunk[] chunks,
            Item[] items,
            GlobalScope[] scopes,
            PMap<Callee.Signature, List<Item>> definitions,
            Set<Callee.Signature> edited,
            long tokenCount,
            @Nullable CrossCheck crossCheck) {
        this.chunks = chunks;
        this.items = items;
        this.scopes = scopes;
        this.definitions = definitions;
        this.edited = edited;
        this.tokenCount = tokenCount;
        this.crossCheck = crossCheck;
    }

    public static CheckedUnit of(List<Chunk> chunks) {
        return EMPTY.next(chunks);
    }

    /** The unit that has these chunks. It is the same whatever this one is, and cheap as far as they share chunks. */
    public CheckedUnit next(List<Chunk> newChunks) {
        Chunk[] now = newChunks.toArray(new Chunk[0]);
        Overlap same = Overlap.of(chunks, now);
        long newTokenCount = tokenCount - countTokens(chunks, same) + countTokens(now, same);
        Item[] newItems = Arrays.copyOf(items, now.length);
        GlobalScope[] newScopes = Arrays.copyOf(scopes, now.length + 1);
        Map<Chunk, Integer> moved = new HashMap<>();
        for (int i = same.head(); i < chunks.length - same.tail(); i++) {
            moved.put(chunks[i], i);
        }
        int old = same.head();
        int index = same.head();
        for (; index < now.length; index++) {
            boolean isInTail = index >= now.length - same.tail();
            int former = isInTail ? index + chunks.length - now.length : moved.getOrDefault(now[index], -1);
            old = former >= 0 ? former : old;
            boolean isInStep = old < chunks.length && scopes[old] == newScopes[index];
            if (isInStep && isInTail) {
                System.arraycopy(items, old, newItems, index, now.length - index);
                System.arraycopy(scopes, old + 1, newScopes, index + 1, now.length - index);
                break;
            }
            if (isInStep && former >= 0) {
                newItems[index] = items[old];
                newScopes[index + 1] = scopes[++old];
                continue;
            }
            Item.Draft draft = new Item.Draft(
                    now[index], newScopes[index], former >= 0 ? items[former] : now[index].lastResult(Item.class));
            newScopes[index + 1] =
                    isInStep && draft.declaresSameAs(items[old]) ? scopes[++old] : draft.applyTo(newScopes[index]);
            newItems[index] = draft.in(newScopes[index + 1]);
            now[index].remember(newItems[index]);
            if (newTokenCount > MOST_TOKENS_KEPT_IN_FULL && former < 0) {
                newItems[index].release();
            }
        }
        return with(now, newItems, newScopes, new Overlap(same.head(), now.length - index), newTokenCount);
    }

    private static long countTokens(Chunk[] chunks, Overlap skipped) {
        long count = 0;
        for (int i = skipped.head(); i < chunks.length - skipped.tail(); i++) {
            count += chunks[i].size();
        }
        return count;
    }

    private CheckedUnit with(
            Chunk[] newChunks, Item[] newItems, GlobalScope[] newScopes, Overlap same, long newTokenCount) {
        Set<Item> gone = Collections.newSetFromMap(new IdentityHashMap<>());
        gone.addAll(Arrays.asList(items).subList(same.head(), items.length - same.tail()));
        PMap<Callee.Signature, List<Item>> defined = definitions;
        Set<Callee.Signature> changed = new HashSet<>();
        for (int i = same.head(); i < newItems.length - same.tail(); i++) {
            defined = gone.remove(newItems[i]) ? defined : toggle(defined, newItems[i], changed);
        }
        for (Item item : gone) {
            defined = toggle(defined, item, changed);
        }
        return new CheckedUnit(newChunks, newItems, newScopes, defined, changed, newTokenCount, crossCheck);
    }

    private static PMap<Callee.Signature, List<Item>> toggle(
            PMap<Callee.Signature, List<Item>> defined, Item item, Set<Callee.Signature> changed) {
        Callee.Signature signature = item.signature();
        if (signature == null) {
            return defined;
        }
        changed.add(signature);
        List<Item> bodies = new ArrayList<>(defined.getOrDefault(signature, List.of()));
        if (!bodies.remove(item)) {
            bodies.add(item);
        }
        return bodies.isEmpty() ? defined.minus(signature) : defined.plus(signature, bodies);
    }

    /** Whether it is so large that whoever visits all its items should {@link Item#release} them on the way. */
    public boolean isHuge() {
        return tokenCount > MOST_TOKENS_KEPT_IN_FULL;
    }

    /** In the order of the chunks. */
    public List<Item> items() {
        return Collections.unmodifiableList(Arrays.asList(items));
    }

    /** The items that this and an earlier snapshot have in common at their start and at their end. */
    public Overlap sharedWith(CheckedUnit earlier) {
        return Overlap.of(earlier.items, items);
    }

    /** The globals that the item at {@code index} can see, its own included. -1 gives those before the first. */
    public GlobalScope scopeAfter(int index) {
        return scopes[index + 1];
    }

    public boolean defines(Callee.Signature signature) {
        return definitions.containsKey(signature);
    }

    /** Null unless the function has exactly one body. */
    public @Nullable Item definition(Callee.Signature signature) {
        List<Item> bodies = definitions.getOrDefault(signature, List.of());
        return bodies.size() == 1 ? bodies.get(0) : null;
    }

    public @Nullable Routine routine(Callee.Signature signature) {
        Item item = definition(signature);
        return item == null ? null : item.routine();
    }

    /** The whole unit's IR. It checks and lowers every body. */
    public Shader shader() {
        Set<Variable> globals = new LinkedHashSet<>();
        List<Stmt> initializers = new ArrayList<>();
        List<Routine> routines = new ArrayList<>();
        for (Item item : items) {
            item.declared()
                    .initializers()
                    .forEach(global -> globals.add(global.symbol().variable()));
            initializers.addAll(item.initializers());
            Routine routine = item.routine();
            if (routine != null) {
                routines.add(routine);
            }
        }
        return new Shader(List.copyOf(globals), initializers, routines);
    }

    /** The functions whose definitions differ from those of the unit that this was made from. */
    public Set<Callee.Signature> edited() {
        return edited;
    }

    /** The errors that take several items to see, such as recursion. It needs every body checked. */
    public List<Problem> crossProblems() {
        crossCheck = CrossCheck.of(items, crossCheck);
        return crossCheck.problems();
    }
}
