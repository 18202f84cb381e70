package org.glslflow.ide.format;

import java.util.ArrayList;
import java.util.List;

/** Lines up the comments that end consecutive lines of code. */
final class TrailingComments {
    /** A line that is this much longer or shorter than the others starts a new column. */
    private static final int WIDEST_PADDING = 24;

    private final List<Piece> run = new ArrayList<>();
    private int least;
    private int most;

    private TrailingComments() {}

    static void align(Piece[] pieces) {
        TrailingComments comments = new TrailingComments();
        Piece first = null;
        for (int i = 0; i < pieces.length; i++) {
            Piece piece = pieces[i];
            if (piece.breaks > 0) {
                if (first == null
                        || piece.breaks > 1
                        || !isTrailing(pieces[i - 1])
                        || piece.levels() != first.levels()) {
                    comments.flush();
                }
                first = piece;
            } else if (isTrailing(piece)) {
                comments.add(piece);
            }
        }
        comments.flush();
    }

    private static boolean isTrailing(Piece piece) {
        return piece.breaks == 0 && !piece.isFrozen && piece.isComment() && piece.text.startsWith("//");
    }

    private void add(Piece comment) {
        if (Math.max(most, comment.column) - Math.min(least, comment.column) > WIDEST_PADDING) {
            flush();
        }
        least = run.isEmpty() ? comment.column : Math.min(least, comment.column);
        most = run.isEmpty() ? comment.column : Math.max(most, comment.column);
        run.add(comment);
    }

    private void flush() {
        for (Piece comment : run) {
            comment.spaces += most - comment.column;
        }
        run.clear();
    }
}
