package org.glslflow.ir;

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
            return name.hashCode() * 31 + parameters.size();
        }
    }

    /** A built-in function under its GLSL name, or an operation of Mesa's that has no GLSL name. */
    record Intrinsic(String name, Set<Effect> effects) implements Callee {
        public boolean has(Effect effect) {
            return effects.contains(effect);
        }

        public boolean hasSideEffects() {
            return Effect.areSideEffects(effects);
        }
    }
}
