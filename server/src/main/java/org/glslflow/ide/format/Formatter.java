package org.glslflow.ide.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.FileKind;
import org.jspecify.annotations.Nullable;

/** Formats GLSL, in a file of its own or inside another language, by editing only white space. */
public final class Formatter {
    private final Text document;
    private final Style style;
    private final Range range;
    private final Gaps gaps;
    private final Piece[] pieces;
    /** What every line starts with. */
    private final String margin;

    private final List<TextEdit> edits = new ArrayList<>();

    private Formatter(Text document, Source source, Range range, Style style, String margin) {
        this.document = document;
        this.style = style;
        this.range = range;
        this.margin = margin;
        gaps = new Gaps(document, source.firstLine());
        pieces = Pieces.read(source, gaps);
    }

    /**
     * The edits that format the lines in {@code range}.
     *
     * @param editorIndent one level, for when the settings name none
     */
    public static List<TextEdit> edits(GlslDocument document, Range range, @Nullable String editorIndent) {
        Style style = Style.of(document.settings().format(), editorIndent);
        if (document.workspace().kind(document.uri()) != FileKind.HOST) {
            return ofFile(new Source(document.uri(), document.text()), range, style);
        }
        List<TextEdit> edits = new ArrayList<>();
        int lastLine = -1;
        for (Source shader : shadersIn(document)) {
            // A snippet stays on its host's line. One that starts on the lines of another shader moves with that one.
            if (shader.text().lineCount() > 1 && shader.firstLine() > lastLine) {
                edits.addAll(ofEmbedded(document.text(), shader, range, style));
                lastLine = shader.firstLine() + shader.text().lineCount() - 1;
            }
        }
        return edits;
    }

    /** In order, and each as often as it has stages and variants. */
    private static List<Source> shadersIn(GlslDocument document) {
        return document.units().stream()
                .map(unit -> unit.plan().root())
                .filter(root -> root.uri().equals(document.uri()))
                .sorted(Comparator.comparingInt(Source::firstLine))
                .toList();
    }

    static List<TextEdit> ofFile(Source file, Range range, Style style) {
        Formatter formatter = new Formatter(file.text(), file, range, style, "");
        if (formatter.pieces.length > 0) {
            formatter.trimStart();
            formatter.format();
            formatter.trimEnd();
        }
        return formatter.edits;
    }

    /** A shader is set in from its host's line if that is indented itself. */
    static List<TextEdit> ofEmbedded(Text document, Source shader, Range range, Style style) {
        String indentation = document.indentation(shader.firstLine());
        Formatter formatter = new Formatter(
                document, shader, range, style, indentation.isEmpty() ? "" : indentation + style.indent());
        if (formatter.pieces.length > 0) {
            formatter.indentStart();
            formatter.format();
        }
        return formatter.edits;
    }

    private void format() {
        do {
            LineLayout.run(pieces, style);
        } while (Wrapping.run(pieces, style.width()));
        TrailingComments.align(pieces);
        for (int i = 1; i < pieces.length; i++) {
            Piece piece = pieces[i];
            if (!piece.isFrozen) {
                String old = gaps.between(pieces[i - 1], piece);
                String gap = piece.breaks == 0 ? " ".repeat(piece.spaces) : lineEnds(piece, old) + indentation(piece);
                if (!gap.equals(old)) {
                    replace(gaps.after(pieces[i - 1]), gaps.before(piece), gap);
                }
                if (piece.isComment() && piece.breaks > 0 && piece.indent.levels() > 0) {
                    alignStars(piece);
                }
            }
        }
    }

    private String lineEnds(Piece piece, String old) {
        int end = Math.max(old.lastIndexOf('\n'), old.lastIndexOf('\r')) + 1;
        if (piece.isContinued) {
            return old.substring(0, end);
        }
        String lineEnd =
                end == 0 ? document.lineEnd() : old.startsWith("\r\n", end - 2) ? "\r\n" : old.substring(end - 1, end);
        return lineEnd.repeat(piece.breaks);
    }

    private String indentation(Piece piece) {
        return margin + style.indent().repeat(piece.indent.levels()) + " ".repeat(piece.indent.spaces());
    }

    /** Keeps a column of stars under a comment's first. Any other comment is the author's drawing, and is left alone. */
    private void alignStars(Piece comment) {
        int first = gaps.before(comment).line() + 1;
        int last = gaps.after(comment).line();
        for (int line = first; line <= last; line++) {
            if (!document.line(line).stripLeading().startsWith("*")
                    || document.line(line - 1).endsWith("\\")
                    || comment.text.indexOf(Source.HOLE) >= 0) {
                return;
            }
        }
        for (int line = first; line <= last; line++) {
            replace(
                    new Position(line, 0),
                    new Position(line, document.line(line).indexOf('*')),
                    indentation(comment) + " ");
        }
    }

    private void trimStart() {
        Position start = new Position(0, document.lineWithEnd(0).startsWith("\uFEFF") ? 1 : 0);
        replaceBlank(start, gaps.before(pieces[0]), "");
    }

    private void indentStart() {
        Position start = gaps.before(pieces[0]);
        if (start.line() > gaps.firstLine()) {
            replaceBlank(new Position(start.line(), 0), start, margin);
        }
    }

    private void trimEnd() {
        Piece last = pieces[pieces.length - 1];
        // A line end would become part of such a token.
        boolean isOpen = Scanner.isContinued(last.text)
                || (last.text.startsWith("/*") && !last.text.substring(2).endsWith("*/"));
        if (!isOpen) {
            replaceBlank(gaps.after(last), document.end(), document.lineEnd());
        }
    }

    private void replaceBlank(Position start, Position end, String text) {
        if (document.slice(new Range(start, end)).isBlank()) {
            replace(start, end, text);
        }
    }

    /** A gap belongs to the line that it leads to. A selection that ends at the start of a line does not include it. */
    private void replace(Position start, Position end, String text) {
        int lastLine = range.end().line();
        boolean stopsShort = range.end().column() == 0
                && range.start().line() < lastLine
                && range.end().isBefore(document.end());
        boolean isWanted = end.line() >= range.start().line() && end.line() <= lastLine - (stopsShort ? 1 : 0);
        Range gap = new Range(start, end);
        if (isWanted && !document.slice(gap).equals(text)) {
            edits.add(new TextEdit(gap, text));
        }
    }
}
