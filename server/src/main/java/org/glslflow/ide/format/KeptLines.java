package org.glslflow.ide.format;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Places directives, and the comments before them. Projects indent them in too many ways to choose one, so a directive at
 * the margin or between declarations stays where it is, and any other keeps its distance from the code after it.
 */
final class KeptLines {
    private KeptLines() {}

    static void place(Piece[] pieces, Style style) {
        // An `#else` or an `#endif` moves with its `#if`.
        Deque<Piece> conditionals = new ArrayDeque<>();
        for (Piece piece : pieces) {
            if (piece.breaks == 0 || !piece.keepsIndentation) {
                continue;
            }
            Piece start = piece.directive.endsBranch() ? conditionals.peek() : null;
            move(piece, (start != null ? start : piece).nextCode, style);
            if (piece.opensConditional()) {
                conditionals.push(piece);
            } else if (piece.closesConditional()) {
                conditionals.poll();
            }
        }
    }

    private static void move(Piece line, @Nullable Piece code, Style style) {
        int column = code == null || code.isFrozen || line.isOutermost
                ? style.columnBeside(line, 0, 0)
                : style.columnBeside(line, code.oldColumn, code.column);
        boolean stays = line.oldColumn <= 0
                || (column == line.oldColumn && style.indent().equals(style.oldIndent()));
        line.indent = stays ? null : style.indentTo(column);
    }
}
