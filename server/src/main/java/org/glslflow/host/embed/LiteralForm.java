package org.glslflow.host.embed;

/**
 * One way to write a string literal.
 *
 * @param prefix what stands before the first quote and belongs to the literal
 * @param opening from the first quote to the content
 */
record LiteralForm(
        String prefix,
        String opening,
        String closing,
        Escapes escapes,
        boolean isMultiline,
        Interpolation interpolation) {
    /** How a literal spells what cannot stand for itself. */
    enum Escapes {
        NONE,
        BACKSLASH,
        /** As {@link #BACKSLASH}, and a continued line loses its indentation. */
        BACKSLASH_AND_TRIM,
        /** A quote after a backslash does not end the literal, but the backslash stays in its value. */
        KEPT_BACKSLASH,
        DOUBLED_QUOTE
    }

    /** How the language itself puts values into a literal. */
    enum Interpolation {
        NONE,
        /** <code>${value}</code> */
        DOLLAR,
        /** <code>{value}</code>, so that a brace is written twice. */
        BRACES,
        /** <code>{{value}}</code>, so that one brace stands for itself. */
        TWO_BRACES
    }

    /** The common kind: one line, with escapes. */
    static LiteralForm ordinary(char quote) {
        return new LiteralForm(
                "", String.valueOf(quote), String.valueOf(quote), Escapes.BACKSLASH, false, Interpolation.NONE);
    }

    /** Any number of lines, with escapes. */
    static LiteralForm block(String quotes) {
        return new LiteralForm("", quotes, quotes, Escapes.BACKSLASH, true, Interpolation.NONE);
    }

    /** Any number of lines, in which a backslash is only a backslash. */
    static LiteralForm raw(String prefix, String opening, String closing) {
        return new LiteralForm(prefix, opening, closing, Escapes.NONE, true, Interpolation.NONE);
    }

    LiteralForm with(Interpolation other) {
        return new LiteralForm(prefix, opening, closing, escapes, isMultiline, other);
    }

    LiteralForm with(Escapes other) {
        return new LiteralForm(prefix, opening, closing, other, isMultiline, interpolation);
    }

    /** Whether a backslash starts an escape sequence. */
    boolean hasEscapes() {
        return escapes == Escapes.BACKSLASH || escapes == Escapes.BACKSLASH_AND_TRIM;
    }
}
