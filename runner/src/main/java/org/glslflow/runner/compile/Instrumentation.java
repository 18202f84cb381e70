package org.glslflow.runner.compile;

import org.glslflow.ir.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * What to compile into a stage besides its own code.
 *
 * @param shown a statement whose value, when it last ran, becomes the output {@link Port#SHOWN}
 */
public record Instrumentation(Purpose purpose, boolean usesHalfPrecision, Stmt.@Nullable Evaluate shown) {
    public static final Instrumentation NONE = new Instrumentation(Purpose.DRAW, false, null);

    /** All of them compute the same values. */
    public enum Purpose {
        /** As fast as can be. */
        DRAW,
        /** Each operation runs where the author wrote it, so that it can be checked or counted. */
        INSPECT,
        /** Also has a probe at each statement and assignment. */
        RECORD
    }
}
