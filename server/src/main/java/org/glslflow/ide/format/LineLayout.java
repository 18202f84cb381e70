package org.glslflow.ide.format;

import java.util.ArrayDeque;
import java.util.Deque;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.ide.format.Piece.Role;
import org.glslflow.workspace.FormatSettings.Braces;
import org.jspecify.annotations.Nullable;

/**
 * One pass over the pieces that settles the line breaks around statements and braces, and gives each piece its column.
 *
 * <p>Every branch of an {@code #if} starts from the same nesting, and the code after it goes on from the first branch that
 * is not {@code #if 0}. So branches that each open a brace of their own count once.
 */
final class LineLayout {
    private static final int MOST_BREAKS_IN_BLOCK = 2;
    private static final int MOST_BREAKS_IN_FILE = 3;

    private record Conditional(
            Nesting before, boolean isDisabled, @Nullable Nesting after) {}

    private final Piece[] pieces;
    private final Style style;
    private final Deque<Conditional> conditionals = new ArrayDeque<>();
    private Nesting nesting = new Nesting();

    private Indent line = Indent.NONE;
    private boolean lineHasCode;
    private boolean lineHasLabel;
    /** The index of the closing brace of the block that is being kept on one line. */
    private int shortBlockEnd = -1;

    private LineLayout(Piece[] pieces, Style style) {
        this.pieces = pieces;
        this.style = style;
    }

    static void run(Piece[] pieces, Style style) {
        LineLayout layout = new LineLayout(pieces, style);
        for (int i = 0; i < pieces.length; ) {
            if (pieces[i].startsDirective) {
                i = layout.directive(i);
            } else {
                layout.piece(i++);
            }
        }
    }

    private void piece(int index) {
        Piece piece = pieces[index];
        piece.breakCost = Wrapping.NEVER;
        if (piece.isComment()) {
            place(index, piece.breaks > 0 ? commentIndent(piece) : line);
            return;
        }
        piece.role = nesting.roleOf(piece);
        if (nesting.opensBlock(piece)) {
            shortBlockEnd = shortBlockEnd(index);
        }
        Indent indent = nesting.indentOf(piece);
        if (index > 0 && !piece.isFrozen && !piece.isContinued) {
            settleBreak(index);
            piece.breakCost = breakCost(index);
            piece.columnIfBroken = style.columnOf(indent);
        }
        place(index, indent);
        lineHasCode = true;
        lineHasLabel |= nesting.isLabel(piece);
        Piece next = index + 1 < pieces.length ? pieces[index + 1] : piece;
        boolean endsLine = next.breaks > 0 || next.isComment() || (piece.is(";") && next.is("{"));
        nesting.advance(piece, line, piece.opens() ? contents(piece, endsLine) : line, endsLine);
    }

    private void settleBreak(int index) {
        Piece piece = pieces[index];
        boolean isBody = nesting.opensBlock(piece) && nesting.isAfterBlockHead();
        boolean resumes = nesting.follows("}") && nesting.resumedBy(piece) != null;
        if (isBody || resumes) {
            // What follows a block on one line may be a table of such lines.
            boolean isShort = isBody ? shortBlockEnd > index : shortBlockEnd == index - 1;
            if (style.braces() == Braces.SAME_LINE && !(resumes && isShort)) {
                join(index);
            } else if (style.braces() == Braces.NEXT_LINE && !isShort && !piece.is("while")) {
                split(piece);
            }
        } else if (index > shortBlockEnd && (closesBlock(piece) || startsOwnLine(piece))) {
            split(piece);
        }
    }

    private boolean closesBlock(Piece piece) {
        return piece.symbol() == '}' && piece.role != Role.LIST_BRACE;
    }

    /** The body of an {@code if} and the statements of a {@code case} may share its line, if the author had it so. */
    private boolean startsOwnLine(Piece piece) {
        boolean followsStatement =
                nesting.follows(";") || nesting.follows("{") || (nesting.follows("}") && !nesting.followsMembers());
        boolean sharesLabel =
                lineHasLabel && nesting.top().kind() == OpenConstruct.Kind.CASE && !nesting.isLabel(piece);
        return nesting.isBetweenStatements() && followsStatement && !sharesLabel && !piece.is(";") && !piece.closes();
    }

    private void split(Piece piece) {
        if (lineHasCode) {
            piece.breaks = Math.max(1, piece.breaks);
        }
    }

    private void join(int index) {
        if (pieces[index - 1].isCode() && !pieces[index - 1].isForeign && !pieces[index].isForeign) {
            pieces[index].breaks = 0;
        }
    }

    /** A block of at most one statement stays on one line if it is on one. */
    private int shortBlockEnd(int open) {
        int statements = 0;
        for (int i = open + 1; i < pieces.length && pieces[i].breaks == 0 && !pieces[i].is("{"); i++) {
            if (pieces[i].is("}")) {
                return i;
            }
            if (pieces[i].is(";") && ++statements > 1) {
                break;
            }
        }
        return -1;
    }

    private int breakCost(int index) {
        if (nesting.isBetweenStatements() && !pieces[index].isPunctuator()) {
            return (nesting.follows("else") && pieces[index].is("if")) || nesting.follows("}")
                    ? Wrapping.NEVER
                    : Wrapping.STATEMENT;
        }
        return Wrapping.cost(pieces[index - 1], pieces[index], nesting.top().brackets());
    }

    /** Lines inside a bracket align with its first item, unless that is on a line of its own or far to the right. */
    private Indent contents(Piece bracket, boolean endsLine) {
        int column = bracket.column + 1;
        return endsLine || column > style.width() / 2
                ? line.deeper()
                : new Indent(line.levels(), line.spaces() + column - style.columnOf(line));
    }

    /** A comment belongs to the code after it, unless that closes something or is fallen into. */
    private Indent commentIndent(Piece comment) {
        Piece next = comment.nextCode;
        boolean staysInside = next == null || next.closes() || (nesting.isLabel(next) && !nesting.followsJump());
        return next == null || staysInside ? nesting.top().inner() : nesting.indentOf(next);
    }

    private void place(int index, Indent indent) {
        Piece piece = pieces[index];
        if (piece.breaks == 0) {
            Piece previous = pieces[index - 1];
            if (!piece.isFrozen) {
                piece.spaces = Spacing.separates(previous, piece) ? 1 : 0;
            }
            piece.column = previous.endColumn() + piece.spaces;
            return;
        }
        if (index > 0 && !piece.isFrozen && !piece.isContinued) {
            boolean isAtEdge =
                    (piece.isCode() && piece.closes()) || (pieces[index - 1].isCode() && pieces[index - 1].opens());
            int most = isAtEdge ? 1 : nesting.top() == OpenConstruct.FILE ? MOST_BREAKS_IN_FILE : MOST_BREAKS_IN_BLOCK;
            piece.breaks = Math.min(piece.breaks, most);
        }
        piece.indent = indent;
        piece.column = style.columnOf(indent);
        line = indent;
        lineHasCode = false;
        lineHasLabel = false;
    }

    /** Indents a directive and the lines that continue it, and returns the index after it. */
    private int directive(int start) {
        int end = start + 1;
        while (end < pieces.length && pieces[end].isInDirective && !pieces[end].startsDirective) {
            end++;
        }
        int name = start + 1;
        while (name < end && !pieces[name - 1].is("#")) {
            name++;
        }
        boolean isConditional = name < end && branch(pieces[name].text, name + 1 < end && pieces[name + 1].is("0"));
        Indent indent = isConditional ? Indent.NONE : nesting.top().braces().inner();
        int depth = 1;
        for (int i = start; i < end; i++) {
            depth = Math.max(1, depth - (pieces[i].closes() ? 1 : 0));
            pieces[i].breakCost = Wrapping.NEVER;
            place(
                    i,
                    i == start || pieces[i].breaks == 0
                            ? indent
                            : new Indent(indent.levels() + depth, indent.spaces()));
            depth += pieces[i].opens() ? 1 : 0;
        }
        return end;
    }

    /** Follows a directive, and tells whether it is a conditional one. */
    private boolean branch(String name, boolean testsZero) {
        Directive.Kind kind = Directive.Kind.of(name);
        switch (kind) {
            case IF -> conditionals.push(new Conditional(nesting.copy(), testsZero, null));
            case ELIF, ELSE, ENDIF -> {
                Conditional open = conditionals.poll();
                if (open != null) {
                    Nesting after = open.after != null || open.isDisabled ? open.after : nesting;
                    boolean ends = kind == Directive.Kind.ENDIF;
                    nesting = ends && after != null ? after : open.before.copy();
                    if (!ends) {
                        conditionals.push(new Conditional(open.before, testsZero, after));
                    }
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }
}
