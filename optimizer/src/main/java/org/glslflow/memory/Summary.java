package org.glslflow.memory;

import java.util.Objects;
import java.util.Set;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Place;
import org.glslflow.ir.Variable;

/**
 * What a call does besides reading its arguments and writing its result. It is a value, so an edit that leaves it equal
 * stops at the function that was edited.
 *
 * @param reads the writable globals that it may read, apart from memory, which {@code effects} covers
 * @param overwritten the positions of the {@code out} parameters that it always sets in full without reading them
 */
public record Summary(
        Set<Variable> reads, Set<Variable> writes, Set<Effect> effects, Set<Integer> overwritten, Doubt doubt) {
    public static final Summary NONE = new Summary(Set.of(), Set.of(), Set.of(), Set.of(), Doubt.NONE);
    public static final Summary READS_ANYTHING = of(Doubt.READS_ANYTHING);
    public static final Summary UNKNOWN = of(Doubt.DOES_ANYTHING);
    public static final Summary RECURSIVE = of(Doubt.RECURSIVE);

    /** How much the code may do that is not listed. Each includes those before it. */
    public enum Doubt {
        NONE,
        READS_ANYTHING,
        DOES_ANYTHING,
        /** It calls itself, or a function that does, which GLSL forbids. */
        RECURSIVE
    }

    private static Summary of(Doubt doubt) {
        return new Summary(Set.of(), Set.of(), Set.of(), Set.of(), doubt);
    }

    public static Summary of(Callee.Intrinsic intrinsic) {
        return intrinsic.effects().isEmpty()
                ? NONE
                : new Summary(Set.of(), Set.of(), intrinsic.effects(), Set.of(), Doubt.NONE);
    }

    private boolean isUnknown() {
        return doubt == Doubt.DOES_ANYTHING || doubt == Doubt.RECURSIVE;
    }

    public boolean has(Effect effect) {
        return effects.contains(effect);
    }

    /** Whether a call must stay even if its result and its {@code out} arguments are unused. */
    public boolean hasSideEffects() {
        return isUnknown() || !writes.isEmpty() || Effect.areSideEffects(effects);
    }

    boolean mayRead(Place.Root root) {
        if (!(root instanceof Variable variable)) {
            return doubt != Doubt.NONE || !reads.isEmpty() || has(Effect.READS_MEMORY) || hasSideEffects();
        }
        return switch (variable.storage()) {
            case GLOBAL -> doubt != Doubt.NONE || reads.contains(variable);
            case OUTPUT -> doubt != Doubt.NONE || reads.contains(variable) || sharesOutputs() || has(Effect.TERMINATES);
            case PAYLOAD ->
                doubt != Doubt.NONE
                        || reads.contains(variable)
                        || has(Effect.INVOKES_SHADERS)
                        || has(Effect.TERMINATES);
            case MEMORY, UNKNOWN ->
                doubt != Doubt.NONE || !reads.isEmpty() || has(Effect.READS_MEMORY) || hasSideEffects();
            default -> false;
        };
    }

    boolean mayWrite(Place.Root root) {
        if (!(root instanceof Variable variable)) {
            return hasSideEffects();
        }
        return switch (variable.storage()) {
            case GLOBAL -> isUnknown() || writes.contains(variable);
            case OUTPUT -> isUnknown() || writes.contains(variable) || sharesOutputs();
            case PAYLOAD -> isUnknown() || writes.contains(variable) || has(Effect.INVOKES_SHADERS);
            case MEMORY, UNKNOWN -> hasSideEffects();
            default -> false;
        };
    }

    /** Whether its effects involve outputs or payloads that it does not list. */
    boolean touchesInterface() {
        return !effects.isEmpty() && (sharesOutputs() || has(Effect.TERMINATES) || has(Effect.INVOKES_SHADERS));
    }

    /** The invocations of a mesh shader see each other's outputs across a barrier. */
    private boolean sharesOutputs() {
        return has(Effect.EMITS_VERTEX) || has(Effect.CONTROL_BARRIER) || has(Effect.MEMORY_BARRIER);
    }

    // Written out because the generated methods cost tens of milliseconds on their first call.
    @Override
    public boolean equals(Object other) {
        return other instanceof Summary that
                && doubt == that.doubt
                && reads.equals(that.reads)
                && writes.equals(that.writes)
                && effects.equals(that.effects)
                && overwritten.equals(that.overwritten);
    }

    @Override
    public int hashCode() {
        return Objects.hash(reads, writes, effects, overwritten, doubt);
    }
}
