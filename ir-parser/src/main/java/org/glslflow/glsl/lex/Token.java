package org.glslflow.glsl.lex;

import java.util.List;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/**
 * A token, and where it is spelled.
 *
 * @param text without line continuations
 * @param expansion the innermost macro invocation that it came out of, from the macro's body or as an argument
 */
public record Token(
        Kind kind, String text, Span span, @Nullable Expansion expansion) {
    public enum Kind {
        IDENTIFIER,
        /** Digits with whatever suffix follows them, which the checker validates. */
        INTEGER,
        FLOAT,
        STRING,
        PUNCTUATOR,
        COMMENT,
        /** Text that we cannot see: a template's {@code ${}} or a missing include. It may stand for anything. */
        HOLE,
        /** A character that GLSL does not have. */
        INVALID
    }

    /**
     * One invocation of a macro.
     *
     * @param name the macro's name at the invocation, which has the next expansion outwards
     * @param site the outermost invocation, from its name to its closing parenthesis, in the author's running text
     * @param role what the token is to the invocation
     * @param isConfigured whether the macro, or one around it, differs under another {@code #if} configuration
     */
    public record Expansion(Token name, Span site, Role role, boolean isConfigured) {
        public enum Role {
            /** Spelled in the running text, and passed in as an argument. */
            ARGUMENT,
            /** Spelled in some macro's body. */
            BODY,
            /** Made by {@code ##}, and so spelled nowhere. */
            PASTED
        }
    }

    public boolean is(String spelling) {
        return text.equals(spelling);
    }

    /** 1 for the one bracket, -1 for the other, and 0 for any other token. */
    public int nesting(char open, char close) {
        char first = kind == Kind.PUNCTUATOR ? text.charAt(0) : ' ';
        return first == open ? 1 : first == close ? -1 : 0;
    }

    public boolean isIdentifier() {
        return kind == Kind.IDENTIFIER;
    }

    /** Whether this is spelled straight after {@code previous}, with no space between. */
    public boolean touches(Token previous) {
        return span.line() == previous.span.endLine() && span.column() == previous.span.endColumn();
    }

    /** Whether the author sees this on a later line than {@code previous}, or in another run of lines. */
    public boolean startsLineAfter(Token previous) {
        Span before = previous.site();
        Span here = site();
        return here.anchor() != before.anchor() || here.line() > before.endLine();
    }

    /** Tokens as one line of text, with a space wherever their spelling has a gap. */
    public static String spell(List<Token> tokens) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < tokens.size(); i++) {
            text.append(i == 0 || tokens.get(i).touches(tokens.get(i - 1)) ? "" : " ")
                    .append(tokens.get(i).text);
        }
        return text.toString();
    }

    /** Whether the author wrote it in the running text, rather than in a macro's body. */
    public boolean isSpelledInPlace() {
        return expansion == null || expansion.role == Expansion.Role.ARGUMENT;
    }

    /** Where the author sees it: its own spelling, or the invocation that produced it. */
    public Span site() {
        return expansion == null || isSpelledInPlace() ? span : expansion.site;
    }
}
