package org.glslflow.runner.code;

import org.glslflow.ir.Routine;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Where an instruction came from.
 *
 * @param routine the function, or the initialiser of globals, whose tokens {@code origin} counts
 * @param subject the operator, function or variable there, for messages
 */
public record CodeSite(Routine routine, Origin origin, String subject) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CodeSite that && routine == that.routine && origin.equals(that.origin);
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(routine) * 31 + origin.hashCode();
    }

    @Override
    public String toString() {
        return subject + " in " + routine.name();
    }
}
