package org.glslflow.host.embed;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.glslflow.host.embed.OuterLanguage.Trait;
import org.jspecify.annotations.Nullable;

/**
 * One string, written as literals and other values that stand side by side, are joined by {@code +}, or are the lines of an
 * array.
 *
 * @param first the index of its first token
 * @param end the index after its last
 */
record Concatenation(List<Operand> operands, int first, int end) {
    private static final Pattern JOIN = Pattern.compile("]\\s*\\.join\\(\\s*([\"'`])\\\\n\\1\\s*\\)");

    /** A literal, which is one token, or any other value. */
    record Operand(OuterToken first, OuterToken last, boolean startsLine) {
        Operand(OuterToken first, OuterToken last) {
            this(first, last, false);
        }
    }

    /** The array that opens at an index, if {@code .join("\n")} follows it. */
    static @Nullable Concatenation ofLines(List<OuterToken> tokens, int open, String text, OuterLanguage language) {
        List<Operand> operands = new ArrayList<>();
        int next = open + 1;
        while (next < tokens.size()
                && !tokens.get(next).closes()
                && !tokens.get(next).is("[")) {
            int start = next;
            for (int at = start; at >= 0; at = nextOperand(tokens, next, language)) {
                next = tokens.get(at).literal() != null ? at + 1 : endOfValue(tokens, at);
                operands.add(new Operand(tokens.get(at), tokens.get(next - 1), at == start && !operands.isEmpty()));
            }
            next += next < tokens.size() && tokens.get(next).is(",") ? 1 : 0;
        }
        boolean isJoined = next < tokens.size()
                && JOIN.matcher(text)
                        .region(tokens.get(next).start(), text.length())
                        .lookingAt();
        return isJoined && !operands.isEmpty() ? new Concatenation(operands, open, next + 1) : null;
    }

    /** The longest that starts with the literal at an index, or with one value just before it. */
    static Concatenation at(List<OuterToken> tokens, int index, OuterLanguage language) {
        List<Operand> operands = new ArrayList<>();
        int first = index;
        if (index > 1 && tokens.get(index - 1).is("+")) {
            first = index - 2;
        } else if (index > 1 && language.traits().contains(Trait.PREPROCESSOR) && isMacroBefore(tokens, index)) {
            first = index - 1;
        }
        if (first < index) {
            operands.add(new Operand(tokens.get(first), tokens.get(first)));
        }
        int end = index;
        for (int next = index; next >= 0; next = nextOperand(tokens, end, language)) {
            end = tokens.get(next).literal() != null ? next + 1 : endOfValue(tokens, next);
            operands.add(new Operand(tokens.get(next), tokens.get(end - 1)));
        }
        return new Concatenation(operands, first, end);
    }

    private static boolean isMacroBefore(List<OuterToken> tokens, int index) {
        OuterToken word = tokens.get(index - 1);
        return word.isWord()
                && word.end() < tokens.get(index).start()
                && !word.is("return")
                && !tokens.get(index - 2).is("define");
    }

    private static int nextOperand(List<OuterToken> tokens, int index, OuterLanguage language) {
        if (index + 1 < tokens.size() && tokens.get(index).is("+")) {
            return index + 1;
        } else if (index == tokens.size() || !language.traits().contains(Trait.ADJACENT_LITERALS)) {
            return -1;
        }
        OuterToken next = tokens.get(index);
        if (!language.traits().contains(Trait.PREPROCESSOR)) {
            return next.literal() != null && (!next.startsLine() || next.enclosing() >= 0) ? index : -1;
        }
        return next.literal() != null || (next.isWord() && isMacroAfter(tokens, index)) ? index : -1;
    }

    /** After a {@code #define}, a word may also start the next declaration. */
    private static boolean isMacroAfter(List<OuterToken> tokens, int index) {
        String word = tokens.get(index).text();
        int after = endOfValue(tokens, index);
        return after < tokens.size()
                && (tokens.get(after).literal() != null
                        || (word.equals(word.toUpperCase(Locale.ROOT))
                                && !tokens.get(after).isWord()));
    }

    /** Past a name or a number with its members, calls and indices, or a value in brackets. */
    private static int endOfValue(List<OuterToken> tokens, int start) {
        int enclosing = tokens.get(start).enclosing();
        int end = start + 1;
        while (end < tokens.size() && continuesValue(tokens.get(end - 1), tokens.get(end), enclosing)) {
            end++;
        }
        return end;
    }

    private static boolean continuesValue(OuterToken previous, OuterToken token, int enclosing) {
        if (token.enclosing() != enclosing) {
            return token.enclosing() > enclosing;
        }
        boolean endsOperand = previous.isWord() || previous.closes();
        return token.isWord()
                ? !endsOperand
                : token.literal() == null && !token.closes() && !token.startsLine() && !"+;,{".contains(token.text());
    }
}
