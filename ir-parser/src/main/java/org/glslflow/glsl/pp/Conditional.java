package org.glslflow.glsl.pp;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One branch of an {@code #if} group that is open, linked to those around it. It holds no position and compares by value, so
 * a header reads the same under equal conditions, whichever file has them.
 *
 * @param depth how many branches are open, with this one
 * @param test the conditions that lead to it, as they are spelled; null for a stage's section
 * @param tested the macro that an {@code #ifndef} found missing, which may turn out to be an include guard
 * @param isTaken whether this or an earlier branch of the group is active, or none can be
 * @param isFixed whether every configuration takes the same branch, as with an include guard
 */
record Conditional(
        @Nullable Conditional outer,
        int depth,
        @Nullable String test,
        @Nullable String tested,
        boolean isActive,
        boolean isTaken,
        boolean isElse,
        boolean isFixed) {
    static Conditional first(@Nullable Conditional outer, Directive directive, boolean holds, boolean isFixed) {
        return new Conditional(
                outer,
                depthOf(outer) + 1,
                directive.spell(),
                directive.testedForAbsence(),
                holds,
                holds,
                false,
                isFixed);
    }

    /** A group in text that is skipped, none of whose branches can be active. */
    static Conditional skipped(@Nullable Conditional outer) {
        return new Conditional(outer, depthOf(outer) + 1, "", null, false, true, false, false);
    }

    static Conditional section(boolean isActive) {
        return new Conditional(null, 1, null, null, isActive, true, false, true);
    }

    Conditional nextBranch(Directive directive, boolean holds) {
        boolean isEntered = holds && !isTaken;
        return new Conditional(
                outer,
                depth,
                isEntered ? test + directive.spell() : test,
                null,
                isEntered,
                holds || isTaken,
                directive.kind() == Directive.Kind.ELSE,
                isFixed);
    }

    Conditional asGuard() {
        return new Conditional(outer, depth, test, null, isActive, isTaken, isElse, true);
    }

    /** Written out, since each segment that is taken over compares one, and the JIT makes slow code of a record's own. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Conditional that
                && depth == that.depth
                && isActive == that.isActive
                && isTaken == that.isTaken
                && isElse == that.isElse
                && isFixed == that.isFixed
                && Objects.equals(test, that.test)
                && Objects.equals(tested, that.tested)
                && Objects.equals(outer, that.outer);
    }

    @Override
    public int hashCode() {
        return depth + Objects.hashCode(test);
    }

    boolean isSection() {
        return test == null;
    }

    static int depthOf(@Nullable Conditional innermost) {
        return innermost == null ? 0 : innermost.depth;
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
        while (open != null && open.depth > branch.depth) {
            open = open.outer;
        }
        return branch.equals(open);
    }
}
