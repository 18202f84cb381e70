package org.glslflow.host.embed;

/**
 * One way to write a string literal.
 *
 * @param prefix what stands before the first quote and belongs to the literal
 * @param opening from the first quote to the content
 * @param hasEscapes whether a backslash starts an escape sequence
 */
record LiteralForm(
        String prefix,
        String opening,
        String closing,
        boolean hasEscapes,
        boolean isMultiline,
        Interpolation interpolation) {
    /** How the language itself puts values into a literal. */
    enum Interpolation {
        NONE,
        /** <code>${value}</code> */
        DOLLAR,
        /** <code>{value}</code>, so that a brace is written twice. */
        BRACES
    }

    /** The common kind: one line, with escapes. */
    static LiteralForm ordinary(char quote) {
        return new LiteralForm("", String.valueOf(quote), String.valueOf(quote), true, false, Interpolation.NONE);
    }

    /** Any number of lines, with escapes. */
    static LiteralForm block(String quotes) {
        return new LiteralForm("", quotes, quotes, true, true, Interpolation.NONE);
    }

    /** Any number of lines, in which a backslash is only a backslash. */
    static LiteralForm raw(String prefix, String opening, String closing) {
        return new LiteralForm(prefix, opening, closing, false, true, Interpolation.NONE);
    }

    LiteralForm with(Interpolation other) {
        return new LiteralForm(prefix, opening, closing, hasEscapes, isMultiline, other);
    }
}
