package org.glslflow.glsl.pp;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.lex.Token;

/**
 * Finds where each top-level declaration ends, by its braces and semicolons. While braces do not balance it goes by the
 * layout instead: a function's header ends what is unclosed before it, and a stray brace belongs to the function that an
 * indented brace seemed to end. Layout never changes how valid code is cut.
 */
final class DeclarationSplitter {
    private static final Set<String> CONTROL = Set.of("if", "else", "for", "while", "do", "switch", "return", "{");
    private static final Set<String> QUALIFIERS_WITH_ARGUMENTS = Set.of("subroutine", "spirv_instruction", "[");
    private static final Set<String> RESULT_QUALIFIERS = Set.of("precise", "highp", "mediump", "lowp");

    private final List<Token> tokens;
    private final List<Integer> ends = new ArrayList<>();
    private final Deque<Integer> parentheses = new ArrayDeque<>(1);
    private int seen;
    private int start;
    private int depth;
    private int lastParenthesis = -1;
    /** The brace that opens the current chunk's function body, or -1. */
    private int body = -1;
    /** Whether a statement has ended that an {@code else} or a {@code while} may still continue. */
    private boolean mayContinue;
    /** The index in {@link #ends} of a function's end that was oddly indented, or -1. */
    private int doubtfulEnd = -1;

    /** Follows {@code tokens} as they grow. */
    DeclarationSplitter(List<Token> tokens) {
        this.tokens = tokens;
    }

    /** Whether these chunks open more brackets than they close, or end in {@code type name(...)}. */
    static boolean isLeftOpen(List<Chunk> chunks) {
        int open = 0;
        for (Chunk chunk : chunks) {
            for (Token token : chunk.tokens()) {
                open += token.nesting('{', '}') + token.nesting('(', ')');
            }
        }
        List<Token> last =
                chunks.isEmpty() ? List.of() : chunks.get(chunks.size() - 1).tokens();
        return open > 0
                || (last.size() > 3
                        && last.get(1).isIdentifier()
                        && last.get(last.size() - 1).is(")"));
    }

    boolean isInsideChunk() {
        catchUp();
        return start < tokens.size();
    }

    boolean isInsideBraces() {
        return isInsideChunk() && depth > 0;
    }

    /** Whether no later token can change the chunks so far. */
    boolean isSettled() {
        return !isInsideChunk() && doubtfulEnd < 0;
    }

    /** The end of each chunk, now that no more tokens come. */
    List<Integer> finish() {
        catchUp();
        cutUnclosed(tokens.size());
        return ends;
    }

    private void catchUp() {
        for (; seen < tokens.size(); seen++) {
            Token token = tokens.get(seen);
            boolean ends = mayContinue
                    && !token.is("else")
                    && !(token.is("while") && tokens.get(start).is("do"));
            boolean followsLoneHole =
                    seen == start + 1 && tokens.get(start).kind() == Token.Kind.HOLE && startsLine(seen);
            if (ends || followsLoneHole) {
                cut(seen);
            }
            mayContinue = false;
            if (token.kind() == Token.Kind.PUNCTUATOR) {
                punctuator(token.text().charAt(0));
            }
        }
    }

    private void punctuator(char c) {
        switch (c) {
            case '(' -> parentheses.push(seen);
            case ')' -> lastParenthesis = parentheses.isEmpty() ? -1 : parentheses.pop();
            case '{' -> openBrace();
            case '}' -> closeBrace();
            case ';' -> {
                if (depth == 0 && isStatement()) {
                    mayContinue = parentheses.isEmpty();
                } else if (depth == 0) {
                    cut(seen + 1);
                }
            }
            default -> {}
        }
    }

    private boolean isStatement() {
        return CONTROL.contains(tokens.get(start).text());
    }

    private void openBrace() {
        int header = header();
        if (header > start && startsLine(header) && (depth > 0 || isUnfinishedDeclaration(header))) {
            cutUnclosed(header);
        }
        if (depth++ == 0 && header >= 0 && !isStatement()) {
            body = seen;
            doubtfulEnd = -1;
        }
    }

    /** If the current brace follows {@code type name(...)}, the first token on that line that belongs to it; or -1. */
    private int header() {
        boolean followsAttribute =
                seen > 1 && tokens.get(seen - 1).is("]") && tokens.get(seen - 2).is("]");
        int name = lastParenthesis - 1;
        if (name <= start || !(tokens.get(seen - 1).is(")") || followsAttribute) || !isWord(name)) {
            return -1;
        }
        int first = name - 1;
        if (!isWord(first) && (depth > 0 || !endsCompoundType(tokens.get(first)))) {
            return -1;
        }
        while (first > start && !startsLine(first) && isWord(first - 1)) {
            first--;
        }
        return isWord(first) ? first : start;
    }

    /** As in {@code float[2]}, {@code coopmat<...>} and {@code struct S {...}}. */
    private static boolean endsCompoundType(Token token) {
        return token.is("]") || token.is(">") || token.is("}");
    }

    private boolean isWord(int index) {
        Token token = tokens.get(index);
        return token.kind() == Token.Kind.HOLE || (token.isIdentifier() && !CONTROL.contains(token.text()));
    }

    /** Whether what precedes a header lacks its semicolon, rather than being the function's qualifiers. */
    private boolean isUnfinishedDeclaration(int header) {
        return header - start > 1
                && !QUALIFIERS_WITH_ARGUMENTS.contains(tokens.get(start).text())
                && !RESULT_QUALIFIERS.contains(tokens.get(header - 1).text());
    }

    private void closeBrace() {
        if (depth == 0) {
            if (doubtfulEnd >= 0) {
                ends.subList(doubtfulEnd, ends.size()).clear();
                start = ends.isEmpty() ? 0 : ends.get(ends.size() - 1);
                doubtfulEnd = column(seen) > column(start) ? doubtfulEnd : -1;
            }
            cut(seen + 1);
        } else if (--depth == 0 && body >= 0) {
            if (startsLine(seen) && column(seen) > column(startsLine(body) ? body : start)) {
                doubtfulEnd = ends.size();
            }
            cut(seen + 1);
        } else if (depth == 0) {
            mayContinue = isStatement();
        }
    }

    /** Ends the current chunk no later than {@code limit}, and gives back the declarations that its open brace swallowed. */
    private void cutUnclosed(int limit) {
        int end = depth > 0 && body >= 0 ? endByLayout(limit) : limit;
        cut(end);
        if (end < limit) {
            int resume = seen;
            for (seen = end; seen < limit; seen++) {
                if (tokens.get(seen).kind() == Token.Kind.PUNCTUATOR) {
                    punctuator(tokens.get(seen).text().charAt(0));
                }
            }
            seen = resume;
            cut(limit);
        }
    }

    /** Where an indented body comes back out to its header's column. */
    private int endByLayout(int limit) {
        int margin = column(start);
        boolean isIndented = false;
        for (int i = body + 1; i < limit; i++) {
            if (!startsLine(i)) {
                continue;
            }
            if (column(i) > margin) {
                isIndented = true;
            } else if (isIndented) {
                return tokens.get(i).is("}") ? i + 1 : i;
            } else {
                break;
            }
        }
        return limit;
    }

    private void cut(int end) {
        if (end > start) {
            ends.add(end);
        }
        start = end;
        depth = 0;
        body = -1;
        mayContinue = false;
        parentheses.clear();
    }

    private boolean startsLine(int index) {
        return index == 0 || tokens.get(index).startsLineAfter(tokens.get(index - 1));
    }

    private int column(int index) {
        return tokens.get(index).site().column();
    }
}
