package org.glslflow.host.embed;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A programming language whose strings may hold GLSL: as much of its syntax as it takes to find and read them. */
interface OuterLanguage {
    /** Syntax that only some of these languages have. */
    enum Trait {
        /** Comments start with {@code #}, in place of C's two kinds. */
        HASH_COMMENTS,
        /** Literals side by side are one. */
        ADJACENT_LITERALS,
        /** A macro may stand among such literals, and {@code #if} may choose between them. */
        PREPROCESSOR,
        /** A slash may open a regular expression, in which quotes mean nothing. */
        REGULAR_EXPRESSIONS
    }

    Set<String> suffixes();

    /** What editors call it. */
    Set<String> languageIds();

    default Set<Trait> traits() {
        return Set.of();
    }

    /**
     * How the literal is written whose first quote is at {@code quote}, or null if that opens none.
     *
     * @param prefix the letters and signs that touch the quote from the left, such as {@code R} or {@code $@}
     */
    @Nullable
    LiteralForm formAt(String text, int quote, String prefix);
}
