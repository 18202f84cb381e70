package org.glslflow.ide.api;

import java.util.List;

/** The overloads of the call being typed, the one that fits best, and the argument that the cursor is in. */
public record CallHelp(List<Overload> overloads, int active, int argument) {
    /** {@code head} is what precedes the opening parenthesis, and {@code documentation} is Markdown. */
    public record Overload(String head, List<String> parameters, String documentation) {}
}
