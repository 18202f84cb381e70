package org.glslflow.glsl.pp;

import java.util.Set;
import org.glslflow.origin.Origin;

/**
 * A stretch of a chunk that other text replaces under another configuration: an {@code #if} group, or the expansion of
 * a macro that stands for other statements there.
 *
 * @param tokens what this configuration has there, which may be nothing
 * @param words each identifier and keyword that the other text could hold, macros looked through
 * @param mayCall whether the other text has a name followed by a parenthesis
 * @param shape that of the other text
 */
public record Alternative(Origin tokens, Set<String> words, boolean mayCall, Shape shape) {
    public enum Shape {
        /** Nothing, or text that ends as a statement or an attribute does. */
        STATEMENTS,
        /** Text that goes on into what follows it. */
        PART,
        /** Text that opens or closes a brace for code outside it. */
        UNBALANCED
    }
}
