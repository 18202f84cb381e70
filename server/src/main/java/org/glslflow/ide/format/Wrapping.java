package org.glslflow.ide.format;

import org.glslflow.ide.format.Piece.Role;

/**
 * Breaks the lines that are too long. A line is broken only at its loosest joints (outermost bracket first, then lowest
 * precedence), and as late as fits. What is still too long is broken further in the next round, after a new layout. The
 * last round adds nothing, which is why formatting again changes nothing.
 */
final class Wrapping {
    static final int NEVER = Integer.MAX_VALUE;
    /** Before a statement that shares the line of its {@code if}, label or brace. */
    static final int STATEMENT = 0;

    private static final int PER_BRACKET = 10;
    /** After an {@code =} or an opening bracket, when nothing else helps. */
    private static final int LAST_RESORT = 1 << 24;
    /** A break must move its piece this many columns to the left. */
    private static final int LEAST_GAIN = 8;

    private final Piece[] pieces;
    private final int width;

    private Wrapping(Piece[] pieces, int width) {
        this.pieces = pieces;
        this.width = width;
    }

    /** Returns whether it broke any line. */
    static boolean run(Piece[] pieces, int width) {
        Wrapping wrapping = new Wrapping(pieces, width);
        boolean broke = false;
        for (int start = 0, end; start < pieces.length; start = end) {
            end = start + 1;
            while (end < pieces.length && pieces[end].breaks == 0) {
                end++;
            }
            broke |= wrapping.line(start, end);
        }
        return broke;
    }

    static int cost(Piece left, Piece right, int brackets) {
        if (left.isForeign || right.isForeign || !left.isCode() || right.closes()) {
            return NEVER;
        }
        if (left.symbol() == ',') {
            return brackets * PER_BRACKET + 1;
        }
        if (left.is("=") || left.is("(")) {
            return right.is("{") ? NEVER : LAST_RESORT + brackets;
        }
        int looseness = right.role == Role.INFIX ? precedence(right.text) : NEVER;
        return looseness == NEVER ? NEVER : brackets * PER_BRACKET + looseness;
    }

    private static int precedence(String operator) {
        return switch (operator) {
            case "?", ":" -> 2;
            case "||", "^^" -> 3;
            case "&&" -> 4;
            case "|", "^", "&" -> 5;
            case "==", "!=", "<", ">", "<=", ">=" -> 6;
            case "<<", ">>" -> 7;
            case "+", "-" -> 8;
            case "*", "/", "%" -> 9;
            default -> NEVER;
        };
    }

    private boolean line(int start, int lineEnd) {
        int end = lineEnd;
        while (end > start && pieces[end - 1].isComment()) {
            end--;
        }
        if (end == start || pieces[end - 1].endColumn() <= width) {
            return false;
        }
        int cheapest = NEVER;
        for (int i = start + 1; i < end; i++) {
            cheapest = helps(pieces[i]) ? Math.min(cheapest, pieces[i].breakCost) : cheapest;
        }
        return cheapest != NEVER && fill(start, end, cheapest);
    }

    private boolean helps(Piece piece) {
        return piece.columnIfBroken + LEAST_GAIN <= piece.column && piece.columnIfBroken < width * 3 / 4;
    }

    private boolean fill(int start, int end, int cost) {
        boolean broke = false;
        Piece joint = null;
        int shift = 0;
        for (int i = start + 1; i < end; i++) {
            Piece piece = pieces[i];
            if (piece.breakCost == cost && helps(piece) && (joint == null || cost != STATEMENT)) {
                joint = piece;
            }
            if (joint != null && piece.endColumn() - shift > width) {
                joint.breaks = 1;
                broke = true;
                shift = joint.column - joint.columnIfBroken;
                joint = null;
            }
        }
        return broke;
    }
}
