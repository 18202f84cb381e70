package org.glslflow.ide.format;

import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Directive;
import org.jspecify.annotations.Nullable;

/** A token, and the gap before it: as it was read, and then as the layout wants it. */
final class Piece {
    /** What a token is to the spacing around it, where its spelling does not tell. */
    enum Role {
        PLAIN,
        PREFIX,
        INFIX,
        /** Written against what precedes it: a postfix operator, a call's or an index's bracket, a label's colon. */
        SUFFIX,
        /** A brace of an initialiser. */
        LIST_BRACE
    }

    final Token token;
    final String text;

    /** Whether the author left no gap. */
    boolean wasTouching;

    /** Whether the author had it start a line. */
    boolean startedLine;
    /** The white space before it, if so. */
    String oldIndentation = "";
    /** The width of that, beyond the shader's margin. */
    int oldColumn;

    /** The kind of the directive that it starts, if any. */
    Directive.Kind directive = Directive.Kind.OTHER;
    /** That directive's condition starts with 0. */
    boolean testsZero;
    /** It starts a directive, or is a comment before one. */
    boolean keepsIndentation;

    /** It is outside all braces and statements. */
    boolean isOutermost;

    boolean isInDirective;
    boolean startsDirective;
    /** The gap stays exactly as it is. */
    boolean isFrozen;
    /** The gap holds a line continuation, so only the indentation at its end may change. */
    boolean isContinued;
    /** Not GLSL as we know it, so whether it touches its neighbours is left to the author. */
    boolean isForeign;
    /** The first piece from here on that is neither a comment nor in a directive. */
    @Nullable
    Piece nextCode;

    Role role = Role.PLAIN;
    int breaks;
    int spaces;
    /** Null to leave the old indentation. */
    @Nullable
    Indent indent = Indent.NONE;

    int column;

    /** How unwelcome a line break before this piece is, or {@link Wrapping#NEVER}. */
    int breakCost;
    /** The column that such a break would bring it to. */
    int columnIfBroken;

    Piece(Token token) {
        this.token = token;
        text = token.text();
    }

    boolean is(String spelling) {
        return text.equals(spelling);
    }

    boolean isComment() {
        return token.kind() == Token.Kind.COMMENT;
    }

    boolean isHole() {
        return token.kind() == Token.Kind.HOLE;
    }

    boolean isCode() {
        return !isInDirective && !isComment();
    }

    boolean opensConditional() {
        return directive == Directive.Kind.IF;
    }

    boolean closesConditional() {
        return directive == Directive.Kind.ENDIF;
    }

    /** Whether a line break between the piece before and this one could be taken out. */
    boolean canJoin(Piece previous) {
        return previous.isCode() && !previous.isForeign && !isForeign && !isFrozen && !isContinued;
    }

    int levels() {
        return indent == null ? 0 : indent.levels();
    }

    boolean isPunctuator() {
        return token.kind() == Token.Kind.PUNCTUATOR;
    }

    /** The first character of a punctuator, and 0 for any other token. */
    char symbol() {
        return isPunctuator() ? text.charAt(0) : 0;
    }

    boolean opens() {
        return symbol() == '(' || symbol() == '[' || symbol() == '{';
    }

    boolean closes() {
        return symbol() == ')' || symbol() == ']' || symbol() == '}';
    }

    boolean isOperator() {
        return isPunctuator() && !opens() && !closes() && symbol() != ',' && symbol() != ';';
    }

    int endColumn() {
        int lastLine = isComment() ? text.lastIndexOf('\n') : -1;
        return lastLine < 0
                ? column + text.length()
                : text.substring(lastLine).strip().length();
    }
}
