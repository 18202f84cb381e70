package org.glslflow.pipeline;

import java.util.function.BiFunction;
import org.glslflow.analysis.Facts;
import org.glslflow.ir.Callee;

/**
 * Something that is worked out for each routine of a {@link Program}, on demand, and kept across edits. Keep one in a
 * constant: analyses are told apart by identity.
 *
 * @param <T> the result, which is never null
 */
public final class Analysis<T> {
    final BiFunction<Program, Callee.Signature, T> compute;
    /** Whether an equal result spares those who read it. */
    final boolean isCompared;

    private Analysis(BiFunction<Program, Callee.Signature, T> compute, boolean isCompared) {
        this.compute = compute;
        this.isCompared = isCompared;
    }

    /**
     * A bottom-up summary, which may ask the program for those of the routine's callees. It is a value with no nodes or
     * origins in it: when an edit leaves it equal, no caller is looked at again.
     *
     * @param unknown the result for a function that has no body, or that takes part in recursion
     */
    public static <T> Analysis<T> summary(T unknown, BiFunction<Program, Facts, T> compute) {
        return new Analysis<>(perRoutine(unknown, compute), true);
    }

    /** Like a summary, but it may hold nodes, since it is never compared: whoever read it is redone when it is. */
    public static <T> Analysis<T> result(T unknown, BiFunction<Program, Facts, T> compute) {
        return new Analysis<>(perRoutine(unknown, compute), false);
    }

    static <T> Analysis<T> basic(boolean isCompared, BiFunction<Program, Callee.Signature, T> compute) {
        return new Analysis<>(compute, isCompared);
    }

    private static <T> BiFunction<Program, Callee.Signature, T> perRoutine(
            T unknown, BiFunction<Program, Facts, T> compute) {
        return (program, signature) -> {
            Facts facts = program.facts(signature);
            return facts == null || facts.reachesRecursion() ? unknown : compute.apply(program, facts);
        };
    }
}
