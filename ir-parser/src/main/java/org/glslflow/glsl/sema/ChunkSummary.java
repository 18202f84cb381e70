package org.glslflow.glsl.sema;

import java.util.Map;
import java.util.Set;
import org.glslflow.ir.Callee;
import org.jspecify.annotations.Nullable;

/**
 * What the checks across chunks need to know of one. It holds no positions, so most edits leave it equal.
 *
 * @param defines the function whose body this sums up, if any
 * @param uses the globals that such checks care about, each with how it is used
 * @param redeclares the globals that are redeclared here, each with its new size, or {@link #BEFORE_USE}
 */
public record ChunkSummary(
        Callee.@Nullable Signature defines,
        Set<Callee.Signature> calls,
        Map<String, Use> uses,
        Map<String, Integer> redeclares) {
    /** Stands for a size where a redeclaration must come before any use. */
    public static final int BEFORE_USE = -2;

    public static final ChunkSummary EMPTY = new ChunkSummary(null, Set.of(), Map.of(), Map.of());

    /** {@code highestIndex} is the highest constant index, or -1. */
    public record Use(boolean writesOutput, int highestIndex) {
        public Use and(Use other) {
            return new Use(writesOutput || other.writesOutput, Math.max(highestIndex, other.highestIndex));
        }
    }
}
