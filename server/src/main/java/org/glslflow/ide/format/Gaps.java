package org.glslflow.ide.format;

import org.glslflow.origin.Span;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;

/** The text between the tokens of an excerpt that starts at {@code firstLine}. */
record Gaps(Text text, int firstLine) {
    Position before(Piece piece) {
        Span span = piece.token.span();
        return new Position(firstLine + span.line(), span.column());
    }

    Position after(Piece piece) {
        Span span = piece.token.span();
        return new Position(firstLine + span.endLine(), span.endColumn());
    }

    String between(Piece left, Piece right) {
        Span from = left.token.span();
        Span to = right.token.span();
        if (from.endLine() != to.line()) {
            return text.slice(new Range(after(left), before(right)));
        }
        return from.endColumn() == to.column()
                ? ""
                : text.lineWithEnd(firstLine + to.line()).substring(from.endColumn(), to.column());
    }
}
