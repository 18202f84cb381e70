package org.glslflow.glsl.pp;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Message;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/**
 * The expanded tokens of one top-level declaration, which is the unit of parsing, checking and analysis. A chunk holds
 * no absolute position, and stays the same object until an edit changes its tokens.
 */
public final class Chunk {
    /** About how many globals and members it declares, and at least 1. */
    final int nameCount;

    private final Token[] tokens;

    private final Language language;
    private final List<Alternative> alternatives;
    private final boolean isPrelude;
    private int @Nullable [] wordHashes;
    private @Nullable Object lastResult;

    Chunk(Token[] tokens, Language language, List<Alternative> alternatives, boolean isPrelude) {
        this.tokens = tokens;

        this.language = language;
        this.alternatives = alternatives;
        this.isPrelude = isPrelude;
        nameCount = tokens[tokens.length - 1].is(";") ? Math.max(1, countSeparators(tokens)) : 1;
    }

    /** The commas and semicolons outside parentheses and initialiser lists. */
    private static int countSeparators(Token[] tokens) {
        int count = 0;
        int depth = 0;
        for (int i = 0; i < tokens.length; i++) {
            boolean isInValue = depth > 0 || (i > 0 && tokens[i - 1].is("="));
            depth += tokens[i].nesting('(', ')') + (isInValue ? tokens[i].nesting('{', '}') : 0);
            count += depth == 0 && (tokens[i].is(",") || tokens[i].is(";")) ? 1 : 0;
        }
        return count;
    }

    /** Never empty, and without comments. An {@link Origin} counts these. */
    public List<Token> tokens() {
        return Collections.unmodifiableList(Arrays.asList(tokens));
    }

    public int size() {
        return tokens.length;
    }

    public Token token(int index) {
        return tokens[index];
    }

    /** False if no token is this identifier; rarely true although none is. A search for a name skips most chunks by it. */
    public boolean mayHaveWord(String word) {
        if (wordHashes == null) {
            wordHashes = Arrays.stream(tokens)
                    .filter(Token::isIdentifier)
                    .mapToInt(token -> token.text().hashCode())
                    .sorted()
                    .distinct()
                    .toArray();
        }
        return Arrays.binarySearch(wordHashes, word.hashCode()) >= 0;
    }

    /** What a later phase last made of it, for the next unit that has it to start from. */
    public <T> @Nullable T lastResult(Class<T> type) {
        return type.cast(lastResult);
    }

    public void remember(Object result) {
        lastResult = result;
    }

    public Language language() {
        return language;
    }

    /** In the order in which they end. They nest, but need not line up with the syntax. */
    public List<Alternative> alternatives() {
        return alternatives;
    }

    /** Whether it is from a host's or the user's prelude, so that the shader may declare the same names itself. */
    public boolean isPrelude() {
        return isPrelude;
    }

    /** Where the author sees these tokens. An empty origin is shown at the token before it. */
    public Span span(Origin origin) {
        int last = Math.max(0, Math.min(origin.end(), tokens.length) - 1);
        return token(Math.max(0, Math.min(origin.start(), last)))
                .site()
                .to(token(last).site());
    }

    /**
     * The author's own text that is exactly these tokens, or null if they begin or end inside a macro's expansion. Only
     * such a span may be edited.
     */
    public @Nullable Span editableSpan(Origin origin) {
        if (!origin.isWritten() || origin.start() >= origin.end()) {
            return null;
        }
        Span first = invocationOf(origin.start());
        Span last = invocationOf(origin.end() - 1);
        boolean isCut = (origin.start() > 0 && invocationOf(origin.start() - 1) == first)
                || (origin.end() < tokens.length && invocationOf(origin.end()) == last);
        return isCut || first.anchor() != last.anchor() ? null : first.to(last);
    }

    private Span invocationOf(int index) {
        Token token = token(index);
        return token.expansion() == null ? token.span() : token.expansion().site();
    }

    /** A problem at these tokens, with a note for each macro that the first came through. */
    public Problem problem(Message kind, Origin origin, Object... arguments) {
        Problem problem = kind.at(span(origin), arguments);
        Token token = token(Math.max(0, Math.min(origin.start(), tokens.length - 1)));
        for (int depth = 0; depth < 8 && token.expansion() != null && !token.isSpelledInPlace(); depth++) {
            Token name = token.expansion().name();
            problem = problem.with(new Problem.Note(token.span(), "in the expansion of `" + name.text() + "`"));
            token = name;
        }
        return problem;
    }
}
