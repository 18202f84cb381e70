package org.glslflow.glsl.pp;

import java.util.List;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/** A line that starts with {@code #}: the directive's name and the tokens after it. */
record Directive(Token name, List<Token> operands) {
    boolean hasHole() {
        return operands.stream().anyMatch(token -> token.kind() == Token.Kind.HOLE);
    }

    /** The operand at {@code index} or, where an error about its absence belongs, the last token there is. */
    Token near(int index) {
        return operands.isEmpty() ? name : operands.get(Math.min(index, operands.size() - 1));
    }

    boolean has(int index, String text) {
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
