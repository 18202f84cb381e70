package org.glslflow.ide.format;

import java.util.ArrayDeque;
import java.util.Deque;
import org.glslflow.ide.format.Piece.Role;
import org.glslflow.workspace.FormatSettings.Braces;
import org.jspecify.annotations.Nullable;

/**
 * One pass over the pieces that settles the line breaks around statements and braces, and gives each piece its column.
 *
 * <p>Every branch of an {@code #if} starts from the same nesting, and the code after it goes on from the first branch that
 * is not {@code #if 0}. So branches that each open a brace of their own count once. The code of a branch is set in if the author set
 * in its first line.
 */
final class LineLayout {
    private static final int MOST_BREAKS_IN_BLOCK = 2;
    private static final int MOST_BREAKS_IN_FILE = 3;

    /** An open branch of an {@code #if}. */
    private static final class Branch {
        final Nesting before;
        final boolean isDisabled;
        /** How the first earlier branch that is not disabled ended. */
        final @Nullable Nesting after;
        /** The levels by which the branches around it set code in, and how many they and this one could. */
        final int leastInset;

        final int mostInset;
        /** The levels by which its own code is set in, once its first line has told. */
        int inset = -1;

        Branch(Nesting before, boolean isDisabled, @Nullable Nesting after, @Nullable Branch outer, int ownLevels) {
            this.before = before;
            this.isDisabled = isDisabled;
            this.after = after;
            leastInset = outer == null ? 0 : Math.max(outer.inset, outer.leastInset);
            mostInset = 1 + Math.max(ownLevels, outer == null || outer.inset >= 0 ? leastInset : outer.mostInset);
        }
    }

    private final Piece[] pieces;
    private final Style style;
    private final Deque<Branch> branches = new ArrayDeque<>();
    private Nesting nesting = new Nesting();

    private Indent line = Indent.NONE;
    /** The last statement that the author had start a line, and not aligned with something above. */
    private @Nullable Piece lastStatement;

    /** The first of the latest comments that each start a line. */
    private @Nullable Piece firstComment;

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
            pieces[i].isOutermost = layout.nesting.top() == OpenConstruct.FILE;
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
        if (!piece.keepsIndentation && piece.nextCode != null) {
            settleInset(piece.nextCode);
        }
        if (piece.isComment()) {
            place(index, piece.breaks > 0 ? commentIndent(piece).plus(offsetInRun(index)) : line);
            return;
        }
        piece.role = nesting.roleOf(piece);
        if (nesting.opensBlock(piece)) {
            shortBlockEnd = shortBlockEnd(index);
        }
        Indent indent = nesting.indentOf(piece);
        if (mayChangeBreaks(index)) {
            settleBreak(index);
            piece.breakCost = breakCost(index);
            piece.columnIfBroken = style.columnOf(inset(indent));
        }
        place(index, indent);
        boolean isOnLevel = piece.oldColumn % Style.columns(style.oldIndent()) == 0;
        if (piece.startedLine && isOnLevel && !piece.isFrozen && nesting.isBetweenStatements()) {
            lastStatement = piece;
        }
        lineHasCode = true;
        lineHasLabel |= nesting.isLabel(piece);
        Piece next = index + 1 < pieces.length ? pieces[index + 1] : piece;
        boolean endsLine = next.breaks > 0 || next.isComment() || (piece.is(";") && next.is("{"));
        nesting.advance(piece, line, piece.opens() ? contents(piece, endsLine) : line, endsLine);
    }

    private boolean mayChangeBreaks(int index) {
        return index > 0 && !pieces[index].isFrozen && !pieces[index].isContinued && !style.keepsLines();
    }

    private void settleInset(Piece first) {
        Branch branch = branches.peek();
        if (branch != null && branch.inset < 0) {
            int column = lastStatement == null || nesting.top() == OpenConstruct.FILE
                    ? style.columnBeside(first, 0, 0)
                    : style.columnBeside(first, lastStatement.oldColumn, lastStatement.column);
            int levels = levelsIn(column - style.columnOf(nesting.indentOf(first)));
            branch.inset = Math.max(branch.leastInset, Math.min(branch.mostInset, levels));
        }
    }

    private int levelsIn(int columns) {
        return Math.round((float) columns / style.levelColumns());
    }

    private Indent inset(Indent indent) {
        Branch branch = branches.peek();
        return branch == null
                ? indent
                : new Indent(indent.levels() + Math.max(branch.leastInset, branch.inset), indent.spaces());
    }

    private void settleBreak(int index) {
        Piece piece = pieces[index];
        BraceSite site = nesting.braceSiteOf(piece);
        if (site != null) {
            boolean resumes = site == BraceSite.ELSE;
            Braces braces = style.braces().apply(site);
            // What follows a block on one line may be a table of such lines.
            boolean isShort = resumes ? shortBlockEnd == index - 1 : shortBlockEnd > index;
            if (braces == Braces.SAME_LINE && !(resumes && isShort)) {
                join(index);
            } else if (braces == Braces.NEXT_LINE && !isShort && !piece.is("while")) {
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
        if (pieces[index].canJoin(pieces[index - 1])) {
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
                : new Indent(line.levels(), line.spaces() + column - style.columnOf(inset(line)));
    }

    /** Lines of comments keep their distance from the first of them, so code that is commented out keeps its shape. */
    private Indent offsetInRun(int index) {
        Piece comment = pieces[index];
        if (index == 0
                || firstComment == null
                || comment.breaks > 1
                || !pieces[index - 1].isComment()
                || pieces[index - 1].breaks == 0) {
            firstComment = comment;
        }
        return style.indentTo(style.columnBeside(comment, firstComment.oldColumn, 0));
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
        if (mayChangeBreaks(index)) {
            boolean isAtEdge =
                    (piece.isCode() && piece.closes()) || (pieces[index - 1].isCode() && pieces[index - 1].opens());
            int most = isAtEdge ? 1 : nesting.top() == OpenConstruct.FILE ? MOST_BREAKS_IN_FILE : MOST_BREAKS_IN_BLOCK;
            piece.breaks = Math.min(piece.breaks, most);
        }
        piece.indent = inset(indent);
        piece.column = style.columnOf(piece.indent);
        line = indent;
        lineHasCode = false;
        lineHasLabel = false;
    }

    /** Passes a directive, which {@link KeptLines} indents, and returns the index after it. */
    private int directive(int start) {
        follow(pieces[start]);
        int end = start;
        do {
            pieces[end].breakCost = Wrapping.NEVER;
            place(end++, Indent.NONE);
        } while (end < pieces.length && pieces[end].isInDirective && !pieces[end].startsDirective);
        return end;
    }

    private void follow(Piece directive) {
        int levels = directive.isOutermost ? levelsIn(style.columnBeside(directive, 0, 0)) : 0;
        if (directive.opensConditional()) {
            branches.push(new Branch(nesting.copy(), directive.testsZero, null, branches.peek(), levels));
        } else if (directive.directive.endsBranch() && !branches.isEmpty()) {
            Branch open = branches.pop();
            Nesting after = open.after != null || open.isDisabled ? open.after : nesting;
            boolean ends = directive.closesConditional();
            nesting = ends && after != null ? after : open.before.copy();
            if (!ends) {
                branches.push(new Branch(open.before, directive.testsZero, after, branches.peek(), levels));
            }
        }
    }
}
