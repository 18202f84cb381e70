package org.glslflow.ide.format;

import org.glslflow.ide.format.OpenConstruct.Kind;
import org.glslflow.ide.format.Piece.Role;
import org.jspecify.annotations.Nullable;

/**
 * Follows statements and brackets through the code, as far as is needed to indent it. Any sequence of tokens is accepted:
 * a semicolon or a brace closes the brackets that were left open, and a stray closer is ignored.
 */
final class Nesting {
    private OpenConstruct top = OpenConstruct.FILE;
    /** What was open just before the last statement ended, for an {@code else} or a {@code while} to take up again. */
    private OpenConstruct ended = OpenConstruct.FILE;
    /** The first piece of the current statement, or between statements that of the last. */
    private @Nullable Piece head;

    private Indent headIndent = Indent.NONE;
    private @Nullable Piece last;
    private boolean isBetweenStatements = true;
    private boolean expectsHeader;

    Nesting copy() {
        Nesting copy = new Nesting();
        copy.top = top;
        copy.ended = ended;
        copy.head = head;
        copy.headIndent = headIndent;
        copy.last = last;
        copy.isBetweenStatements = isBetweenStatements;
        copy.expectsHeader = expectsHeader;
        return copy;
    }

    OpenConstruct top() {
        return top;
    }

    boolean isBetweenStatements() {
        return isBetweenStatements;
    }

    boolean follows(String spelling) {
        return last != null && last.is(spelling);
    }

    boolean followsMembers() {
        return follows("}") && ended.kind() == Kind.MEMBERS;
    }

    /** Whether control cannot run on from the last statement into a label. */
    boolean followsJump() {
        return head == null
                || follows("{")
                || follows("}")
                || head.is("break")
                || head.is("return")
                || head.is("continue");
    }

    boolean isLabel(Piece piece) {
        return isBetweenStatements && (piece.is("case") || piece.is("default"));
    }

    boolean opensBlock(Piece piece) {
        boolean isValue = follows("=") || (top.isBracket() && (follows(",") || follows("(") || follows("{")));
        return piece.symbol() == '{' && !isValue;
    }

    /** Null unless the piece is a brace that belongs to what precedes it, or goes on after a closing one. */
    @Nullable
    BraceSite braceSiteOf(Piece piece) {
        if (!opensBlock(piece)) {
            return follows("}") && resumedBy(piece) != null ? BraceSite.ELSE : null;
        }
        if (top.isControl() || follows(":")) {
            return BraceSite.CONTROL;
        }
        return isBetweenStatements ? null : follows(")") ? BraceSite.FUNCTION : BraceSite.MEMBERS;
    }

    /** The {@code if} that an {@code else} goes on with, or the {@code do} that a {@code while} ends. */
    @Nullable
    OpenConstruct resumedBy(Piece piece) {
        if (!isBetweenStatements) {
            return null;
        }
        return piece.is("else") ? ended.governing(Kind.IF) : piece.is("while") ? ended.governing(Kind.DO) : null;
    }

    /** The indentation of a line that starts with this piece. */
    Indent indentOf(Piece piece) {
        if (piece.symbol() == '}') {
            return top.braces().outer();
        }
        if (opensBlock(piece)) {
            OpenConstruct owner = top.outsideBrackets();
            return owner.isControl() || follows(":") ? owner.outer() : isBetweenStatements ? owner.inner() : headIndent;
        }
        if (top.isBracket()) {
            return piece.closes() ? top.outer() : top.inner();
        }
        OpenConstruct resumed = resumedBy(piece);
        if (resumed != null) {
            return resumed.outer();
        }
        if (isBetweenStatements) {
            return top.kind() == Kind.CASE && isLabel(piece) ? top.outer() : top.inner();
        }
        // A macro may be a whole statement with no semicolon, so it takes an operator to show that this one goes on.
        boolean goesOn = piece.isOperator()
                || piece.is(",")
                || follows(",")
                || follows("return")
                || (last != null && last.isOperator());
        return goesOn && piece.symbol() != '{' ? headIndent.deeper() : headIndent;
    }

    Role roleOf(Piece piece) {
        boolean followsOperand = !isBetweenStatements
                && !expectsHeader
                && last != null
                && !last.is("return")
                && !last.is("case")
                && (!last.isPunctuator() || last.closes() || (last.isOperator() && last.role == Role.SUFFIX));
        return switch (piece.symbol()) {
            case 0, ')', ']', ',', ';' -> Role.PLAIN;
            case '{' -> opensBlock(piece) ? Role.PLAIN : Role.LIST_BRACE;
            case '}' -> top.braces().kind() == Kind.INITIALIZER ? Role.LIST_BRACE : Role.PLAIN;
            case '(', '[' -> followsOperand ? Role.SUFFIX : Role.PLAIN;
            case ':' ->
                head != null && (head.is("case") || head.is("default")) && !top.isBracket() ? Role.SUFFIX : Role.INFIX;
            default ->
                switch (piece.text) {
                    case "++", "--" -> followsOperand ? Role.SUFFIX : Role.PREFIX;
                    case "+", "-", "*", "&" -> followsOperand ? Role.INFIX : Role.PREFIX;
                    case "!", "~" -> Role.PREFIX;
                    default -> Role.INFIX;
                };
        };
    }

    /**
     * Moves past a piece that has its role and its place.
     *
     * @param line the indentation of its line
     * @param contents the indentation of what it opens, if it is a bracket
     * @param endsLine whether the next code is on another line
     */
    void advance(Piece piece, Indent line, Indent contents, boolean endsLine) {
        OpenConstruct resumed = resumedBy(piece);
        boolean opensBlock = opensBlock(piece);
        Indent blockIndent = opensBlock ? indentOf(piece) : line;
        boolean hasMembers = opensBlock && !isBetweenStatements && last != null && !last.isPunctuator();
        if (isBetweenStatements) {
            begin(piece, resumed, line);
        }
        if (opensBlock) {
            top = top.outsideBrackets().push(hasMembers ? Kind.MEMBERS : Kind.BLOCK, blockIndent, blockIndent.deeper());
            isBetweenStatements = true;
        } else if (piece.opens()) {
            Kind kind = piece.is("{") ? Kind.INITIALIZER : expectsHeader ? Kind.HEADER : Kind.BRACKET;
            top = top.push(kind, line, contents);
        } else if (piece.closes()) {
            close(piece);
        } else if (piece.symbol() == ';' && !continuesPastSemicolon(endsLine)) {
            top = top.outsideBrackets();
            endStatement();
        } else if (piece.symbol() == ':' && piece.role == Role.SUFFIX) {
            isBetweenStatements = true;
        }
        expectsHeader = false;
        if (piece.token.isIdentifier() && !top.isBracket()) {
            keyword(piece, resumed);
        }
        last = piece;
    }

    private void begin(Piece piece, @Nullable OpenConstruct resumed, Indent line) {
        headIndent = piece.breaks == 0 && resumed == null && top.isControl()
                ? top.outer()
                : piece.breaks == 0 ? indentOf(piece) : line;
        if (resumed != null) {
            top = resumed.pop();
        } else if (follows("else") && piece.is("if") && piece.breaks == 0) {
            // So that a long chain does not grow the stack.
            top = top.pop();
        } else if (isLabel(piece)) {
            top = (top.kind() == Kind.CASE ? top.pop() : top).push(Kind.CASE, headIndent, headIndent.deeper());
        }
        head = piece;
        ended = OpenConstruct.FILE;
        isBetweenStatements = false;
    }

    private void keyword(Piece piece, @Nullable OpenConstruct resumed) {
        switch (piece.text) {
            case "if", "for", "while", "switch" -> {
                expectsHeader = true;
                if (resumed == null) {
                    govern(piece.is("if") ? Kind.IF : Kind.CONTROL);
                }
            }
            case "else", "do" -> {
                govern(piece.is("do") ? Kind.DO : Kind.CONTROL);
                isBetweenStatements = true;
            }
            default -> {}
        }
    }

    private void govern(Kind kind) {
        top = top.push(kind, headIndent, headIndent.deeper());
    }

    /** In a {@code for}, or in the arguments of a macro. */
    private boolean continuesPastSemicolon(boolean endsLine) {
        return top.isBracket() && (!endsLine || (top.kind() == Kind.HEADER && head != null && !head.is("if")));
    }

    private void close(Piece piece) {
        if (piece.symbol() != '}') {
            if (top.isBracket() && top.kind() != Kind.INITIALIZER) {
                isBetweenStatements = top.kind() == Kind.HEADER;
                top = top.pop();
            }
            return;
        }
        OpenConstruct closed = top.braces();
        top = closed.pop();
        if (closed.kind() != Kind.INITIALIZER) {
            endStatement();
            ended = closed.kind() == Kind.MEMBERS && !ended.isControl() ? closed : ended;
        }
    }

    private void endStatement() {
        ended = top;
        while (top.isControl()) {
            top = top.pop();
        }
        isBetweenStatements = true;
    }
}
