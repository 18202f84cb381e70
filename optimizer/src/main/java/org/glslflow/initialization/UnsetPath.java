package org.glslflow.initialization;

import java.util.List;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Callee;
import org.glslflow.origin.Origin;

/**
 * A way to get to a read without setting the value.
 *
 * @param start where the value begins unset, which may be in a callee
 * @param routine the function that {@code start} belongs to
 * @param turns the decisions on the way, in the order of execution
 */
public record UnsetPath(Value start, Callee.Signature routine, List<Turn> turns) {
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
