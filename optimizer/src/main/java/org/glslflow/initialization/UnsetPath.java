package org.glslflow.initialization;

import java.util.List;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Callee;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A way to get to a read without setting the value.
 *
 * @param start where the value begins unset, which may be in a callee
 * @param routine the function that {@code start} belongs to
 * @param turns the decisions on the way, in the order of execution
 * @param restsOnSettings whether uniforms alone decide that it is taken
 * @param needsOddInput whether it is taken only for an input that the host may never give: a mode that a chain of tests does
 *     not list, a count that skips a loop, or two settings together
 * @param modes those modes, if they are a uniform's
 */
public record UnsetPath(
        Value start,
        Callee.Signature routine,
        List<Turn> turns,
        boolean restsOnSettings,
        boolean needsOddInput,
        @Nullable UnlistedModes modes) {
    /** A decision, at a condition, a statement or a call. */
    public record Turn(Kind kind, Callee.Signature routine, Origin at) {}

    public enum Kind {
        TRUE,
        FALSE,
        CASE,
        NO_CASE,
        SKIPS_LOOP,
        RETURNS,
        CALLS
    }
}
