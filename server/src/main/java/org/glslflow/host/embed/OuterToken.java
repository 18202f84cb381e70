package org.glslflow.host.embed;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A word, a sign or a literal of the language around a shader, between two offsets.
 *
 * @param text empty for a literal
 * @param comment the short comment just before it, if any, in lower case
 * @param enclosing the offset of the innermost bracket that is open there, or -1
 */
record OuterToken(
        int start,
        int end,
        String text,
        @Nullable Literal literal,
        boolean startsLine,
        @Nullable String comment,
        int enclosing) {
    /** The content of a literal, and the parts of it that are code. */
    record Literal(LiteralForm form, int start, int end, List<Interpolated> holes) {}

    /** From the dollar sign to after the closing brace. */
    record Interpolated(int start, int end) {}

    boolean is(String sign) {
        return text.equals(sign);
    }

    boolean isWord() {
        return !text.isEmpty() && Character.isJavaIdentifierPart(text.charAt(0));
    }

    boolean opens() {
        return is("(") || is("[") || is("{");
    }

    boolean closes() {
        return is(")") || is("]") || is("}");
    }
}
