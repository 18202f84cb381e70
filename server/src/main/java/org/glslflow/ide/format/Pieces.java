package org.glslflow.ide.format;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.origin.Anchor;
import org.glslflow.origin.Span;
import org.glslflow.text.Text;

/** Reads a source into pieces, and marks the gaps that the layout must not touch. */
final class Pieces {
    /** The word of the comments that switch formatting off and on. */
    static final String SWITCH = "glslflow-format";

    private static final int LONGEST_TYPE_ARGUMENTS = 24;

    private final List<Piece> pieces = new ArrayList<>();
    private final Gaps gaps;
    private boolean isOff;

    private Pieces(Gaps gaps) {
        this.gaps = gaps;
    }

    static Piece[] read(Text text, Gaps gaps) {
        Pieces reader = new Pieces(gaps);
        Scanner scanner = new Scanner(text, 0, new Anchor());
        while (scanner.hasNext()) {
            reader.readLine(scanner.next());
        }
        Piece[] pieces = reader.pieces.toArray(new Piece[0]);
        Piece nextCode = null;
        for (int i = pieces.length - 1; i >= 0; i--) {
            nextCode = pieces[i].isCode() ? pieces[i] : nextCode;
            pieces[i].nextCode = nextCode;
            boolean precedesDirective = i + 1 < pieces.length && pieces[i + 1].keepsIndentation;
            pieces[i].keepsIndentation = pieces[i].startsDirective || (pieces[i].isComment() && precedesDirective);
            markForeign(pieces, i);
        }
        return pieces;
    }

    private void readLine(List<Token> line) {
        int head = 0;
        while (head < line.size() && line.get(head).kind() == Token.Kind.COMMENT) {
            head++;
        }
        boolean isDirective = head < line.size() && line.get(head).is("#");
        // A hole at the start of a line may be a directive.
        boolean isKept =
                isDirective || (head < line.size() && line.get(head).kind() == Token.Kind.HOLE) || !isGlsl(line);
        for (int i = 0; i < line.size(); i++) {
            Piece piece = add(line.get(i));
            piece.isInDirective = isDirective;
            piece.startsDirective = isDirective && i == 0;
            piece.isForeign |= isKept;
            piece.isFrozen |= i > 0 && isKept;
            if (piece.startsDirective && head + 1 < line.size()) {
                piece.directive = Directive.Kind.of(line.get(head + 1).text());
                piece.testsZero = head + 2 < line.size() && line.get(head + 2).is("0");
            }
        }
    }

    private static boolean isGlsl(List<Token> line) {
        for (Token token : line) {
            if (token.kind() == Token.Kind.INVALID || token.text().charAt(0) == '#') {
                return false;
            }
        }
        return true;
    }

    private Piece add(Token token) {
        Piece piece = new Piece(token);
        piece.isForeign = piece.isHole();
        piece.isFrozen = isOff;
        piece.breaks = 1;
        if (!pieces.isEmpty()) {
            readGap(pieces.get(pieces.size() - 1), piece);
        }
        if (piece.breaks > 0) {
            piece.startedLine = true;
            piece.oldIndentation = gaps.text().indentation(gaps.before(piece).line());
        }
        if (piece.isComment() && piece.text.contains(SWITCH)) {
            isOff = !switches(piece, "on") && (isOff || switches(piece, "off"));
        }
        pieces.add(piece);
        return piece;
    }

    private void readGap(Piece previous, Piece piece) {
        Span before = previous.token.span();
        Span span = piece.token.span();
        piece.breaks = span.line() - before.endLine();
        piece.spaces = piece.breaks == 0 ? span.column() - before.endColumn() : 0;
        piece.wasTouching = piece.breaks == 0 && piece.spaces == 0;
        String gap = gaps.between(previous, piece);
        if (!gap.isBlank()) {
            // What the scanner skipped is continuations, or else a byte order mark.
            piece.isContinued = piece.breaks > 0
                    && gap.replace("\\\n", "").replace("\\\r", "").isBlank();
            piece.isFrozen |= !piece.isContinued;
        }
        // Trimming after a stray backslash would make it a continuation.
        piece.isContinued |= piece.breaks > 0 && Scanner.isContinued(previous.text);
        // One hole may span lines.
        piece.isFrozen |= previous.isHole() && piece.isHole() && span.column() == 0;
    }

    private static boolean switches(Piece comment, String state) {
        return comment.text.substring(2).strip().startsWith(SWITCH + " " + state);
    }

    /** Headers that are shared with C++ have {@code ->} and {@code ::}, and cooperative matrices have {@code <...>}. */
    private static void markForeign(Piece[] pieces, int index) {
        Piece piece = pieces[index];
        if (index == 0 || !piece.wasTouching || !piece.isOperator()) {
            return;
        }
        Piece previous = pieces[index - 1];
        if ((previous.is("-") && piece.is(">")) || (previous.is(":") && piece.is(":"))) {
            previous.isForeign = true;
            piece.isForeign = true;
        } else if (piece.is("+") || piece.is("-")) {
            // It may be the sign of an exponent.
            piece.isForeign |= previous.isHole() || (index + 1 < pieces.length && pieces[index + 1].isHole());
        } else if (piece.is("<") && previous.token.isIdentifier()) {
            int end = index + 1;
            int limit = Math.min(pieces.length - 1, index + LONGEST_TYPE_ARGUMENTS);
            while (end < limit && (!pieces[end].isPunctuator() || pieces[end].is(","))) {
                end++;
            }
            if (end < pieces.length && pieces[end].is(">") && pieces[end].wasTouching) {
                piece.isForeign = true;
                pieces[end].isForeign = true;
            }
        }
    }
}
