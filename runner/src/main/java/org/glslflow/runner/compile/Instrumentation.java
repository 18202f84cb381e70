package org.glslflow.runner.compile;

import java.util.function.Predicate;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * What to compile into a stage besides its own code.
 *
 * @param shown a statement whose value, when it last ran, becomes the output {@link Port#SHOWN}
 * @param isProbed chooses expressions to be followed by a probe, whose detail is the expression
 */
public record Instrumentation(
        Purpose purpose, boolean usesHalfPrecision, Stmt.@Nullable Evaluate shown, Predicate<Expr> isProbed) {
    public static final Instrumentation NONE = new Instrumentation(Purpose.DRAW, false, null);

    public Instrumentation(Purpose purpose, boolean usesHalfPrecision, Stmt.@Nullable Evaluate shown) {
        this(purpose, usesHalfPrecision, shown, expression -> false);
    }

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
