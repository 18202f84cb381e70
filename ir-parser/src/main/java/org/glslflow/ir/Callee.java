package org.glslflow.ir;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What a call runs. */
public sealed interface Callee {
    String name();

    /** A function of the program. Signatures are values, so they survive edits to the function's body. */
    record Signature(String name, List<Type> parameters) implements Callee {
        @Override
        public boolean equals(Object other) {
            return other instanceof Signature that && name.equals(that.name) && parameters.equals(that.parameters);
        }

        @Override
        public int hashCode() {
            return name.hashCode() * 31 + parameters.hashCode();
        }
    }

    /**
     * A built-in function under its GLSL name, or an operation of Mesa's that has no GLSL name. The tables make these.
     * The name is for people: code asks for the kind, the effects or the cost.
     *
     * @param isComponentwise whether each component of the result comes from that component of each operand, or from a
     *     scalar operand
     */
    record Intrinsic(String name, BuiltinKind kind, Set<Effect> effects, boolean isComponentwise, Cost cost)
            implements Callee {
        /** Reads the attributes of a table's row: effects, {@code componentwise}, {@code transcendental}, {@code is=KIND}. */
        public static Intrinsic of(String name, List<String> attributes) {
            Set<Effect> effects = EnumSet.noneOf(Effect.class);
            BuiltinKind family = BuiltinKind.OTHER;
            boolean isComponentwise = false;
            Cost cost = Cost.ARITHMETIC;
            for (String attribute : attributes) {
                if (attribute.startsWith("is=")) {
                    family = BuiltinKind.valueOf(attribute.substring("is=".length()));
                } else if (attribute.equals("componentwise")) {
                    isComponentwise = true;
                } else if (attribute.equals("transcendental")) {
                    cost = Cost.TRANSCENDENTAL;
                } else {
                    effects.add(Effect.valueOf(attribute));
                }
            }
            return new Intrinsic(name, BuiltinKind.named(name, family), Set.of(), isComponentwise, cost).with(effects);
        }

        /** The same function with these effects in place of its own, and the cost that they bring. */
        public Intrinsic with(Set<Effect> stated) {
            boolean waits = stated.contains(Effect.CONTROL_BARRIER)
                    || stated.contains(Effect.MEMORY_BARRIER)
                    || stated.contains(Effect.INVOKES_SHADERS);
            boolean accesses = kind == BuiltinKind.TEXTURE
                    || stated.contains(Effect.READS_MEMORY)
                    || stated.contains(Effect.WRITES_MEMORY);
            Cost total = waits ? Cost.SYNCHRONIZATION : accesses ? Cost.MEMORY_ACCESS : cost;
            return new Intrinsic(name, kind, Collections.unmodifiableSet(stated), isComponentwise, total);
        }

        public boolean has(Effect effect) {
            return effects.contains(effect);
        }

        public boolean hasSideEffects() {
            return Effect.areSideEffects(effects);
        }
    }
}
