package org.glslflow.runner.compile;

import org.glslflow.ir.Place;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/**
 * The detail of a probe. Its operands are the value of each index in the place, and then the cells of the value.
 *
 * @param place what is declared or written, if anything is
 * @param type that of the value, or void
 */
public record ProbePoint(
        Event event, CallStack stack, @Nullable Place place, Type type) {
    public enum Event {
        /** A statement is about to run. */
        STATEMENT,
        /** A local comes into scope, with no value. */
        DECLARATION,
        /** A store that the author wrote: an assignment, an initialiser, or an {@code out} argument. */
        ASSIGNMENT,
        /** A parameter gets its argument. */
        ARGUMENT,
        /** The value that a branch or a switch goes by. */
        CONDITION,
        RETURN,
        /** The value of an expression statement. */
        EVALUATION
    }
}
