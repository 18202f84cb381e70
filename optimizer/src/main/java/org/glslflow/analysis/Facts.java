package org.glslflow.analysis;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Walk;
import org.glslflow.memory.Summary;
import org.jspecify.annotations.Nullable;

/** All that is known about one routine, given what its callees do. Each analysis runs when it is first asked for. */
public final class Facts {
    private final Routine routine;
    private final Map<Callee.Signature, Summary> callees;
    private final Map<Class<?>, Object> derived = new HashMap<>(4);
    private @Nullable Ssa ssa;
    private @Nullable Facts active;
    private @Nullable Liveness liveness;
    private @Nullable Liveness strongLiveness;

    private Facts(Routine routine, Map<Callee.Signature, Summary> callees) {
        this.routine = routine;
        this.callees = callees;
    }

    /** Asks for the summary of each callee at once, and never again. */
    public static Facts of(Routine routine, Function<Callee.Signature, Summary> summaries) {
        Map<Callee.Signature, Summary> callees = new LinkedHashMap<>();
        for (Callee.Signature callee : calleesOf(routine)) {
            callees.put(callee, summaries.apply(callee));
        }
        return new Facts(routine, callees);
    }

    /** The functions that a routine calls, in the order of the text. */
    public static Set<Callee.Signature> calleesOf(Routine routine) {
        Set<Callee.Signature> callees = new LinkedHashSet<>();
        Walk.statements(routine.body(), statement -> {
            if (statement instanceof Stmt.Call call && call.callee() instanceof Callee.Signature signature) {
                callees.add(signature);
            }
        });
        return callees;
    }

    public Routine routine() {
        return routine;
    }

    public Set<Callee.Signature> callees() {
        return callees.keySet();
    }

    /** What one of the routine's callees does. */
    public Summary summaryOf(Callee.Signature callee) {
        return callees.getOrDefault(callee, Summary.UNKNOWN);
    }

    /** Whether it calls itself, or a function that does. */
    public boolean reachesRecursion() {
        return callees.containsValue(Summary.RECURSIVE);
    }

    /** What the routine does to its callers. */
    public Summary summary() {
        return derive(Summary.class, Summarizer::summarize);
    }

    public Ssa ssa() {
        if (ssa == null) {
            ssa = Ssa.of(routine, this::summaryOf);
        }
        return ssa;
    }

    /** Counts any read by a statement that writes something else, as an author would. */
    public Liveness liveness() {
        if (liveness == null) {
            liveness = new Liveness(ssa(), false);
        }
        return liveness;
    }

    /** Counts only the reads that can affect what the routine does, as an optimiser would. */
    public Liveness strongLiveness() {
        if (strongLiveness == null) {
            strongLiveness = new Liveness(ssa(), true);
        }
        return strongLiveness;
    }

    public ReferenceCounts references() {
        return derive(ReferenceCounts.class, facts -> new ReferenceCounts(facts.ssa()));
    }

    public AvailableCopies copies() {
        return derive(AvailableCopies.class, facts -> new AvailableCopies(facts.ssa()));
    }

    public ConstantValues constants() {
        return derive(ConstantValues.class, facts -> new ConstantValues(facts.ssa()));
    }

    /**
     * The facts that hold in the active configuration alone, which justify no warning and no edit. They are about the same
     * expressions and simple statements, and are these very facts if the routine has no variant.
     */
    public Facts active() {
        if (active == null) {
            Routine flat = ActiveConfiguration.of(routine);
            active = flat == routine ? this : new Facts(flat, callees);
        }
        return active;
    }

    /** Runs a further analysis once. It must depend on these facts alone. */
    public <T> T derive(Class<T> type, Function<Facts, T> analysis) {
        T result = type.cast(derived.get(type));
        if (result == null) {
            result = analysis.apply(this);
            derived.put(type, result);
        }
        return result;
    }
}
