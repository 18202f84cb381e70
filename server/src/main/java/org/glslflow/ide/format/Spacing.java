package org.glslflow.ide.format;

import org.glslflow.glsl.lex.Token;
import org.glslflow.ide.format.Piece.Role;

/** Whether two neighbours on a line have a space between them. */
final class Spacing {
    private Spacing() {}

    static boolean separates(Piece left, Piece right) {
        if (right.text.startsWith("//")) {
            return true;
        }
        if (left.isHole() != right.isHole() && standsApart(left.isHole() ? right : left, left.isHole())) {
            return true;
        }
        // The specification itself writes both `layout(` and `layout (`.
        boolean isLayout = left.is("layout") && right.is("(");
        if (isLayout || left.isComment() || right.isComment() || left.isForeign || right.isForeign) {
            return !right.wasTouching;
        }
        return !bind(left, right) || (!right.wasTouching && mayFuse(left, right));
    }

    /** Whether a hole's neighbour cannot be part of its text, as it is in {@code ${op}=} and {@code ${name}.x}. */
    private static boolean standsApart(Piece piece, boolean isAfterHole) {
        if (piece.is(",") || piece.is("=")) {
            return !isAfterHole;
        }
        return piece.role == Role.INFIX && !piece.isForeign && !piece.is(".");
    }

    private static boolean bind(Piece left, Piece right) {
        return switch (right.symbol()) {
            case ',', ';', ')', ']', '.' -> true;
            case '}' -> right.role == Role.LIST_BRACE || left.is("{");
            default ->
                right.role == Role.SUFFIX
                        || switch (left.symbol()) {
                            case '(', '[', '.' -> true;
                            case '{' -> left.role == Role.LIST_BRACE;
                            default -> left.role == Role.PREFIX;
                        };
        };
    }

    /** Whether they might be read as other tokens without the space, as in {@code - -x} and {@code 1 .x}. */
    private static boolean mayFuse(Piece left, Piece right) {
        return (left.isOperator() && right.isOperator())
                || (isNumber(left) && right.isOperator())
                || (left.is(".") && isNumber(right));
    }

    private static boolean isNumber(Piece piece) {
        return piece.token.kind() == Token.Kind.INTEGER || piece.token.kind() == Token.Kind.FLOAT;
    }
}
