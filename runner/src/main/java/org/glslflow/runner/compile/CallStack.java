package org.glslflow.runner.compile;

import org.glslflow.ir.Routine;
import org.glslflow.runner.code.CodeSite;
import org.jspecify.annotations.Nullable;

/**
 * A function, as one chain of calls reaches it.
 *
 * @param call where its caller calls it; null for the entry point and for initialisers
 */
public record CallStack(
        Routine routine, @Nullable CodeSite call, @Nullable CallStack caller) {
    /** 1 for the entry point. */
    public int depth() {
        return caller == null ? 1 : caller.depth() + 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
