package org.glslflow.glsl.pp;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.builtin.Conventions;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Span;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** A line that starts with {@code #}: the directive's name and the tokens after it. */
public record Directive(Token name, List<Token> operands) {
    /** What a directive does to the tree of groups or to the macros. */
    public enum Kind {
        IF,
        ELIF,
        ELSE,
        ENDIF,
        DEFINE,
        UNDEF,
        OTHER;

        public static Kind of(String name) {
            return switch (name) {
                case "if", "ifdef", "ifndef" -> IF;
                case "elif" -> ELIF;
                case "else" -> ELSE;
                case "endif" -> ENDIF;
                case "define" -> DEFINE;
                case "undef" -> UNDEF;
                default -> OTHER;
            };
        }

        public boolean endsBranch() {
            return this == ELIF || this == ELSE || this == ENDIF;
        }

        /** Whether its operands are a condition. */
        public boolean tests() {
            return this == IF || this == ELIF;
        }
    }

    /** The directive that a logical line is, or null if it is none. The line may have comments. */
    public static @Nullable Directive of(List<Token> line) {
        if (line.size() < 2 || (!line.get(0).is("#") && line.get(0).kind() != Token.Kind.COMMENT)) {
            return null;
        }
        List<Token> tokens = new ArrayList<>(line.size());
        for (Token token : line) {
            if (token.kind() != Token.Kind.COMMENT) {
                if (tokens.isEmpty() && !token.is("#")) {
                    return null;
                }
                tokens.add(token);
            }
        }
        // Some hosts spell an include as a pragma, which compilers pass over.
        if (tokens.size() > 3 && tokens.get(1).is("pragma") && tokens.get(2).is("include")) {
            tokens.remove(1);
        }
        return tokens.size() < 2 ? null : new Directive(tokens.get(1), List.copyOf(tokens.subList(2, tokens.size())));
    }

    public Kind kind() {
        return Kind.of(name.text());
    }

    public boolean isInclude(Conventions conventions) {
        return conventions.isInclude(name.text());
    }

    /** The operands as an included file's path, without quotes or brackets. */
    public String path() {
        return path(operands);
    }

    static String path(List<Token> tokens) {
        String spelled = Token.spell(tokens);
        if (!spelled.startsWith("\"") && !spelled.startsWith("<")) {
            return spelled;
        }
        int end = spelled.indexOf(spelled.startsWith("<") ? '>' : '"', 1);
        return spelled.substring(1, end < 0 ? spelled.length() : end);
    }

    /** The identifiers among its operands, but for {@code defined}. */
    public List<String> words() {
        List<String> words = new ArrayList<>(operands.size());
        for (Token token : operands) {
            if (token.isIdentifier() && !token.is("defined")) {
                words.add(token.text());
            }
        }
        return words;
    }

    /** The macro that it defines or undefines. */
    public @Nullable String macro() {
        boolean isAboutMacro = kind() == Kind.DEFINE || kind() == Kind.UNDEF;
        return isAboutMacro && !operands.isEmpty() && near(0).isIdentifier() ? near(0).text() : null;
    }

    /** Whether it defines a macro as nothing or as 1. */
    public boolean definesFlag() {
        return kind() == Kind.DEFINE && (operands.size() == 1 || (operands.size() == 2 && has(1, "1")));
    }

    /** On one line, without the {@code #}. */
    String spell() {
        return name.text() + " " + Token.spell(operands);
    }

    public boolean hasParameters() {
        return has(1, "(") && operands.get(1).touches(operands.get(0));
    }

    /** Whether it defines a macro that has this parameter. */
    public boolean isParameter(String word) {
        for (int i = 2; hasParameters() && i < operands.size() && !has(i, ")"); i++) {
            if (has(i, word)) {
                return true;
            }
        }
        return false;
    }

    /** The name in {@code #ifndef X} or {@code #if !defined(X)}. */
    public @Nullable String testedForAbsence() {
        int size = operands.size();
        if (name.is("ifndef")) {
            return near(0).text();
        }
        return has(0, "!") && has(1, "defined") && (size == 3 || size == 5)
                ? near(size == 3 ? 2 : 3).text()
                : null;
    }

    boolean hasHole() {
        return operands.stream()
                .anyMatch(
                        token -> token.kind() == Token.Kind.HOLE || token.text().indexOf(Source.HOLE) >= 0);
    }

    /** The operand at {@code index} or, where an error about its absence belongs, the last token there is. */
    public Token near(int index) {
        return operands.isEmpty() ? name : operands.get(Math.min(index, operands.size() - 1));
    }

    public boolean has(int index, String text) {
        return index < operands.size() && operands.get(index).is(text);
    }

    /** The identifier at {@code index}. If there is none, reports that {@code what} was expected. */
    @Nullable
    Token identifier(int index, String what, SegmentContext context) {
        if (index < operands.size() && operands.get(index).isIdentifier()) {
            return operands.get(index);
        }
        if (!hasHole()) {
            context.report(PreprocessorMessage.EXPECTED, near(index), what);
        }
        return null;
    }

    void requireEnd(int index, SegmentContext context) {
        if (index < operands.size() && !hasHole()) {
            context.report(PreprocessorMessage.TRAILING_TOKENS, operands.get(index), name.text());
        }
    }

    Span span() {
        return name.span().to(near(operands.size()).span());
    }
}
