package org.glslflow.glsl.pp;

import org.glslflow.glsl.lex.Token;
import org.jspecify.annotations.Nullable;

/**
 * One branch of an {@code #if} group that is open, linked to those around it. Compared by identity.
 *
 * @param opening the name of the directive that opened the group
 * @param tested the macro that an {@code #ifndef} found missing, which may turn out to be an include guard
 * @param isTaken whether this or an earlier branch of the group is active, or none can be
 * @param isFixed whether every configuration takes the same branch, as with an include guard
 */
record Conditional(
        @Nullable Conditional outer,
        Token opening,
        @Nullable String tested,
        boolean isActive,
        boolean isTaken,
        boolean isElse,
        boolean isFixed) {
    Conditional nextBranch(boolean holds, boolean last) {
        return new Conditional(outer, opening, null, holds && !isTaken, holds || isTaken, last, isFixed);
    }

    Conditional asGuard() {
        return new Conditional(outer, opening, null, isActive, isTaken, isElse, true);
    }

    /** The innermost of these branches that depends on the configuration. */
    static @Nullable Conditional configurable(@Nullable Conditional innermost) {
        Conditional branch = innermost;
        while (branch != null && branch.isFixed) {
            branch = branch.outer;
        }
        return branch;
    }

    static boolean encloses(Conditional branch, @Nullable Conditional innermost) {
        Conditional open = innermost;
        while (open != null && open != branch) {
            open = open.outer;
        }
        return open != null;
    }
}
