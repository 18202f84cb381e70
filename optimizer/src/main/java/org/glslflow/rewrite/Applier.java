package org.glslflow.rewrite;

import org.glslflow.analysis.DeadCode;

/** What a pass asks of whoever will apply its rewrites: to the IR, to source text or to a dump. */
@FunctionalInterface
public interface Applier {
    /** Can express every rewrite. */
    Applier ANY = rewrite -> true;

    /** If not, the pass proposes the next best, such as a later source of a copy, or a part of a constant expression. */
    boolean canApply(Rewrite rewrite);

    /** Whether an author will review the result. Dead code that is deliberate then stays; see {@link DeadCode}. */
    default boolean isForAuthor() {
        return false;
    }

    /** Whether a value that is at hand in a temporary beats loading an earlier source again. */
    default boolean prefersTemporaries() {
        return false;
    }
}
