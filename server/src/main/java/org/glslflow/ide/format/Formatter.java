package org.glslflow.ide.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.source.Items;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.FormatSettings;
import org.glslflow.workspace.StyleFiles;
import org.jspecify.annotations.Nullable;

/** Formats GLSL, in a file of its own or inside another language, by editing only white space. */
public final class Formatter {
    private final Text text;
    private final Style style;
    private final Range range;
    private final Gaps gaps;
    private final Piece[] pieces;
    /** What every line starts with. */
    private String margin = "";

    private final List<TextEdit> edits = new ArrayList<>();

    /** Lays out the lines of an excerpt, and edits those in {@code range}. */
    private Formatter(Text text, Range excerpt, Range range, Function<Habits, Style> styles) {
        this.text = text;
        this.range = range;
        gaps = new Gaps(text, excerpt.start().line());
        pieces = Pieces.read(TemplateTags.masked(text.slice(excerpt)), gaps);
        style = styles.apply(
                new Habits(Pieces.read(TemplateTags.masked(text.slice(Excerpts.sample(text))), new Gaps(text, 0))));
    }

    /**
     * The edits that format the lines in {@code range}.
     *
     * @param editorIndent one level, for when neither the settings nor the file tell
     */
    public static List<TextEdit> edits(GlslDocument document, Range range, @Nullable String editorIndent) {
        FormatSettings own = document.settings().format();
        FormatSettings project = StyleFiles.of(document.uri());
        FormatSettings editor = new FormatSettings("".equals(editorIndent) ? null : editorIndent, null, null);
        boolean keepsLines = readsLineNumbers(document);
        if (document.workspace().kind(document.uri()) != FileKind.HOST) {
            return ofFile(
                    document.text(),
                    Excerpts.around(document, range),
                    range,
                    habits -> Style.of(own.or(project), habits, editor, keepsLines));
        }
        // The style files speak of the host's language, so a shader's own habits come before them.
        List<TextEdit> edits = new ArrayList<>();
        Position done = new Position(0, 0);
        for (Source shader : Items.sources(document)) {
            // A snippet stays on its host's line, and one in a hole of another shader is left as the hole is.
            Range extent = shader.range();
            if (extent.start().line() < extent.end().line() && !extent.start().isBefore(done)) {
                done = extent.end();
                boolean staysOnLines = keepsLines || escapesLineEnds(shader);
                if (range.touches(extent)) {
                    edits.addAll(ofEmbedded(
                            shader, range, habits -> Style.of(own, habits, project.or(editor), staysOnLines)));
                }
            }
        }
        return edits;
    }

    /** As in C, where each line is a literal of its own. */
    private static boolean escapesLineEnds(Source shader) {
        return shader.map().stretches().stream()
                .anyMatch(stretch -> !"\n".equals(stretch.quoting().spell("\n")));
    }

    /** A macro from any file that some configuration compiles with the document may bring {@code __LINE__} to any of its lines. */
    private static boolean readsLineNumbers(GlslDocument document) {
        return Stream.concat(
                        Stream.of(document.text()),
                        document.plannedUnits().stream()
                                .flatMap(unit -> unit.knobs().files().stream())
                                .distinct()
                                .filter(file -> !file.equals(document.uri()))
                                .flatMap(file ->
                                        Stream.ofNullable(document.workspace().text(file))))
                .anyMatch(text -> FarReachingWords.of(text).hasLineNumber());
    }

    static List<TextEdit> ofFile(Text file, Range excerpt, Range range, Function<Habits, Style> styles) {
        Formatter formatter = new Formatter(file, excerpt, range, styles);
        if (formatter.pieces.length > 0) {
            formatter.format();
            formatter.trimStart();
            formatter.trimEnd();
        }
        return formatter.edits;
    }

    /** A shader stays as far in as its first declaration is. */
    static List<TextEdit> ofEmbedded(Source shader, Range range, Function<Habits, Style> styles) {
        Formatter formatter = new Formatter(shader.text(), shader.text().range(), shader.inSource(range), styles);
        formatter.margin = formatter.oldMargin();
        formatter.format();
        return formatter.edits.stream()
                .flatMap(edit -> Objects.requireNonNullElse(shader.inDocument(edit), List.<TextEdit>of()).stream())
                .toList();
    }

    /** The indentation of the first line of code outside all brackets and conditionals, or else the least of any line. */
    private String oldMargin() {
        String least = null;
        int depth = 0;
        for (Piece piece : pieces) {
            depth -= (piece.isCode() && piece.closes()) || piece.closesConditional() ? 1 : 0;
            if (piece.startedLine && !piece.isFrozen && gaps.before(piece).line() > 0) {
                if (depth <= 0 && piece.isCode() && !piece.isHole()) {
                    return piece.oldIndentation;
                }
                least = least == null || piece.oldIndentation.length() < least.length() ? piece.oldIndentation : least;
            }
            depth += (piece.isCode() && piece.opens()) || piece.opensConditional() ? 1 : 0;
        }
        return least == null ? "" : least;
    }

    private void format() {
        for (Piece piece : pieces) {
            piece.oldColumn = Style.columns(piece.oldIndentation) - Style.columns(margin);
        }
        do {
            LineLayout.run(pieces, style);
        } while (Wrapping.run(pieces, style.width()));
        KeptLines.place(pieces, style);
        TrailingComments.align(pieces);
        for (int i = 1; i < pieces.length; i++) {
            Piece piece = pieces[i];
            if (!piece.isFrozen) {
                String old = gaps.between(pieces[i - 1], piece);
                String gap = piece.breaks == 0 ? " ".repeat(piece.spaces) : lineEnds(piece, old) + indentation(piece);
                Position end = gaps.before(piece);
                if (style.keepsLines() && piece.breaks > 0) {
                    replaceBlank(new Position(end.line(), 0), end, indentation(piece));
                } else if (!gap.equals(old)) {
                    replace(gaps.after(pieces[i - 1]), end, gap);
                }
                if (piece.isComment() && piece.breaks > 0 && piece.levels() > 0) {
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
                end == 0 ? text.lineEnd() : old.startsWith("\r\n", end - 2) ? "\r\n" : old.substring(end - 1, end);
        return lineEnd.repeat(piece.breaks);
    }

    private String indentation(Piece piece) {
        Indent indent = piece.indent;
        return indent == null
                ? piece.oldIndentation
                : margin + style.indent().repeat(indent.levels()) + " ".repeat(indent.spaces());
    }

    /** Keeps a column of stars under a comment's first. Any other comment is the author's drawing, and is left alone. */
    private void alignStars(Piece comment) {
        int first = gaps.before(comment).line() + 1;
        int last = gaps.after(comment).line();
        for (int line = first; line <= last; line++) {
            if (!text.line(line).stripLeading().startsWith("*")
                    || text.line(line - 1).endsWith("\\")
                    || comment.text.indexOf(Source.HOLE) >= 0) {
                return;
            }
        }
        for (int line = first; line <= last; line++) {
            replace(
                    new Position(line, 0),
                    new Position(line, text.line(line).indexOf('*')),
                    indentation(comment) + " ");
        }
    }

    private void trimStart() {
        int line = style.keepsLines() ? gaps.before(pieces[0]).line() : 0;
        Position start = new Position(line, text.lineWithEnd(line).startsWith("\uFEFF") ? 1 : 0);
        // The directives nested in a first `#if` keep their indentation, so it does too.
        boolean isKept = pieces[0].opensConditional();
        replaceBlank(start, gaps.before(pieces[0]), isKept ? indentation(pieces[0]) : "");
    }

    private void trimEnd() {
        Piece last = pieces[pieces.length - 1];
        // What follows such a token is part of it.
        boolean isOpen = Scanner.isContinued(last.text)
                || (last.text.startsWith("/*") && !last.text.substring(2).endsWith("*/"));
        if (!isOpen) {
            // Whether files end with a line end is the project's choice, for which editors have a setting.
            boolean endsLine = gaps.after(last).line() < text.end().line();
            replaceBlank(gaps.after(last), text.end(), endsLine ? text.lineEnd() : "");
        }
    }

    private void replaceBlank(Position start, Position end, String gap) {
        if (text.slice(new Range(start, end)).isBlank()) {
            replace(start, end, gap);
        }
    }

    /** A gap belongs to the line that it leads to. A selection that ends at the start of a line does not include it. */
    private void replace(Position start, Position end, String gap) {
        int lastLine = range.end().line();
        boolean stopsShort = range.end().column() == 0
                && range.start().line() < lastLine
                && range.end().isBefore(text.end());
        boolean isWanted = end.line() >= range.start().line() && end.line() <= lastLine - (stopsShort ? 1 : 0);
        Range old = new Range(start, end);
        if (isWanted && !text.slice(old).equals(gap)) {
            edits.add(new TextEdit(old, gap));
        }
    }
}
