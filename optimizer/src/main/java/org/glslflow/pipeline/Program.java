package org.glslflow.pipeline;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.glslflow.analysis.Facts;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.memory.Summary;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;

/**
 * The routines of one shader with all that has been worked out about them. Nothing is computed until it is asked for, and
 * every computation records what it read.
 *
 * <p>{@link #next} shares all results. On its first question the new program drops those that read a changed routine.
 * Where one of them is a summary that others read, it is computed again at once, and its readers are dropped only if it
 * differs. So the cost of an edit is that of what it affects, whatever the size of the program.
 */
public final class Program {
    private static final Analysis<Optional<Routine>> ROUTINE =
            Analysis.basic(false, (program, signature) -> Optional.ofNullable(program.lookup.apply(signature)));
    private static final Analysis<Set<Callee.Signature>> CALLEES = Analysis.basic(
            true,
            (program, signature) ->
                    program.get(ROUTINE, signature).map(Facts::calleesOf).orElse(Set.of()));
    private static final Analysis<Summary> SUMMARY = Analysis.basic(true, Program::summarize);
    private static final Analysis<Optional<Facts>> FACTS = Analysis.basic(false, Program::analyse);
    /** Stands for the work that a caller of {@link #watch} keeps the result of. */
    private static final Analysis<Boolean> WATCHED = Analysis.basic(false, (program, signature) -> true);

    private final Function<Callee.Signature, @Nullable Routine> lookup;
    private final Set<Callee.Signature> analysed = new LinkedHashSet<>();
    /** The results that hold a routine's IR, as no summary does. A program shares this set with those made from it. */
    private Set<Key> details = new HashSet<>();

    private final Set<Key> running = new HashSet<>();
    /** Summaries that were dropped, with what their readers saw. */
    private final Map<Key, Object> suspects = new LinkedHashMap<>();

    private PMap<Key, Object> results = HashTreePMap.empty();
    private PMap<Key, PSet<Key>> readers = HashTreePMap.empty();
    private PSet<Callee.Signature> changed = HashTreePSet.empty();
    private PSet<Callee.Signature> outdated = HashTreePSet.empty();
    private @Nullable Key reader;
    /** Set during {@link #sparingly}. */
    private @Nullable Consumer<Callee.Signature> releaser;

    private record Key(Analysis<?> analysis, Callee.Signature signature) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Key that && analysis == that.analysis && signature.equals(that.signature);
        }

        @Override
        public int hashCode() {
            return signature.hashCode() * 31 + analysis.hashCode();
        }
    }

    private Program(Function<Callee.Signature, @Nullable Routine> lookup) {
        this.lookup = lookup;
    }

    /** {@code lookup} gives null for a function with no body, which may then do anything. */
    public static Program of(Function<Callee.Signature, @Nullable Routine> lookup) {
        return new Program(lookup);
    }

    public static Program of(Shader shader) {
        Map<Callee.Signature, Routine> routines = new HashMap<>();
        for (Routine routine : shader.routines()) {
            routines.putIfAbsent(routine.signature(), routine);
        }
        return of(routines::get);
    }

    /** The program after an edit. {@code edited} has every signature for which the lookup may now answer differently. */
    public Program next(Function<Callee.Signature, @Nullable Routine> newLookup, Collection<Callee.Signature> edited) {
        Program next = new Program(newLookup);
        next.results = results;
        next.readers = readers;
        next.details = details;
        next.outdated = outdated;
        next.changed = changed.plusAll(edited);
        return next;
    }

    public @Nullable Routine routine(Callee.Signature signature) {
        return get(ROUTINE, signature).orElse(null);
    }

    Set<Callee.Signature> callees(Callee.Signature signature) {
        return get(CALLEES, signature);
    }

    public Summary summary(Callee.Signature signature) {
        Key key = new Key(SUMMARY, signature);
        if (running.contains(key)) {
            noteRead(key);
            return Summary.RECURSIVE;
        }
        return get(SUMMARY, signature);
    }

    /** Null if the function has no body. */
    public @Nullable Facts facts(Callee.Signature signature) {
        return get(FACTS, signature).orElse(null);
    }

    /** The facts of any routine that calls into this program, even one that its lookup does not give. */
    public Facts facts(Routine routine) {
        Facts known = routine(routine.signature()) == routine ? facts(routine.signature()) : null;
        return known != null ? known : Facts.of(routine, this::summary);
    }

    @SuppressWarnings("unchecked") // A key's result was made by the key's analysis.
    public <T> T get(Analysis<T> analysis, Callee.Signature signature) {
        settle();
        Key key = new Key(analysis, signature);
        noteRead(key);
        T result = (T) results.get(key);
        if (result == null) {
            Supplier<T> work = () -> run(key, () -> analysis.compute.apply(this, signature));
            result = analysis.isCompared && releaser != null ? leavingNoDetails(work, releaser) : work.get();
            results = results.plus(key, result);
            if (!analysis.isCompared) {
                details.add(key);
            }
        }
        return result;
    }

    /**
     * Does work about a function whose result the caller keeps. When a later program changes anything that the work read,
     * it lists the function as {@link #outdated}.
     */
    public <T extends @Nullable Object> T watch(Callee.Signature signature, Supplier<T> work) {
        settle();
        Key key = new Key(WATCHED, signature);
        T result = run(key, work);
        results = results.plus(key, true);
        outdated = outdated.minus(signature);
        return result;
    }

    /**
     * Frees the routines and facts that it has gathered, and says which routines they were. The summaries stay, and so
     * does the record of what read what, so this changes no answer. An analysis must not call it.
     */
    public Set<Callee.Signature> forgetDetails() {
        Set<Callee.Signature> forgotten = new HashSet<>();
        for (Key key : details) {
            results = results.minus(key);
            if (key.analysis == ROUTINE) {
                forgotten.add(key.signature);
            }
        }
        details.clear();
        return forgotten;
    }

    /**
     * Does work in which each summary frees the routines and facts that were made only for it, and tells {@code release} of each routine.
     * So a function with thousands of callees never has them all in memory.
     */
    public void sparingly(Consumer<Callee.Signature> release, Runnable work) {
        releaser = release;
        try {
            work.run();
        } finally {
            releaser = null;
        }
    }

    private <T> T leavingNoDetails(Supplier<T> summary, Consumer<Callee.Signature> release) {
        Set<Key> outer = details;
        details = new HashSet<>();
        try {
            return summary.get();
        } finally {
            forgetDetails().forEach(release);
            details = outer;
        }
    }

    /** The functions whose watched work has to be done again. */
    public Set<Callee.Signature> outdated() {
        settle();
        return outdated;
    }

    /** The routines that this program has analysed or summarised itself, rather than taking over the result. */
    public Set<Callee.Signature> analysed() {
        return analysed;
    }

    private Summary summarize(Callee.Signature signature) {
        Summary summary = analyse(signature).map(Facts::summary).orElse(Summary.UNKNOWN);
        // Asking for the callees keeps them, so that a new call can be recognised after an edit.
        callees(signature);
        return summary;
    }

    private Optional<Facts> analyse(Callee.Signature signature) {
        analysed.add(signature);
        return get(ROUTINE, signature).map(routine -> Facts.of(routine, this::summary));
    }

    private <T extends @Nullable Object> T run(Key key, Supplier<T> work) {
        Key outer = reader;
        reader = key;
        running.add(key);
        try {
            return work.get();
        } finally {
            running.remove(key);
            reader = outer;
        }
    }

    private void noteRead(Key key) {
        if (reader != null) {
            PSet<Key> known = readers.getOrDefault(key, HashTreePSet.empty());
            if (!known.contains(reader)) {
                readers = readers.plus(key, known.plus(reader));
            }
        }
    }

    private void settle() {
        if (changed.isEmpty()) {
            return;
        }
        Set<Callee.Signature> edited = changed;
        changed = HashTreePSet.empty();
        Map<Callee.Signature, Object> oldCallees = new HashMap<>();
        for (Callee.Signature signature : edited) {
            oldCallees.put(signature, results.getOrDefault(new Key(CALLEES, signature), Set.of()));
        }
        for (Callee.Signature signature : edited) {
            drop(new Key(ROUTINE, signature), false);
        }
        oldCallees.forEach((signature, old) -> {
            Key summary = new Key(SUMMARY, signature);
            if (readers.containsKey(summary) && closesCycle(signature, (Set<?>) old)) {
                dropReaders(summary, true);
            }
        });
        while (!suspects.isEmpty()) {
            Key key = suspects.keySet().iterator().next();
            Object old = suspects.remove(key);
            if (readers.containsKey(key) && !get(key.analysis, key.signature).equals(old)) {
                dropReaders(key, false);
            }
        }
    }

    /** A new cycle could otherwise go unnoticed, since the summaries on it can agree with each other. */
    private boolean closesCycle(Callee.Signature signature, Set<?> oldCallees) {
        Set<Callee.Signature> seen = new HashSet<>(callees(signature));
        seen.removeIf(oldCallees::contains);
        Deque<Callee.Signature> work = new ArrayDeque<>(seen);
        while (!work.isEmpty() && !seen.contains(signature)) {
            for (Callee.Signature callee : callees(work.pop())) {
                if (seen.add(callee)) {
                    work.push(callee);
                }
            }
        }
        return seen.contains(signature);
    }

    private void drop(Key key, boolean isTransitive) {
        Object old = results.get(key);
        results = results.minus(key);
        if (key.analysis == WATCHED && old != null) {
            outdated = outdated.plus(key.signature);
        }
        if (isTransitive || !key.analysis.isCompared) {
            dropReaders(key, isTransitive);
        } else if (old != null && !old.equals(suspects.computeIfAbsent(key, unused -> old))) {
            // Some readers saw one result and some another, so no new result can spare them all.
            dropReaders(key, false);
        }
    }

    private void dropReaders(Key key, boolean isTransitive) {
        Set<Key> affected = readers.getOrDefault(key, HashTreePSet.empty());
        readers = readers.minus(key);
        for (Key each : affected) {
            drop(each, isTransitive);
        }
    }
}
