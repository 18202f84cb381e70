package org.glslflow.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Span;
import org.glslflow.source.SourceFunction;
import org.glslflow.source.Syntax;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** The edits of a change, in terms of tokens. One that the text does not allow spoils the whole draft. */
public final class Draft {
    static final Comparator<TextEdit> IN_ORDER = Comparator.comparing(
                    (TextEdit edit) -> edit.range().start())
            .thenComparing(edit -> edit.range().end());

    private final SourceFunction function;
    private final List<TextEdit> edits = new ArrayList<>();
    private final List<Range> claims = new ArrayList<>();
    private boolean isSpoilt;

    public Draft(SourceFunction function) {
        this.function = function;
    }

    public void spoil() {
        isSpoilt = true;
    }

    /** Puts an expression in the place of some tokens, whose comments come before it. */
    public void replace(Origin origin, String text) {
        replace(editable(origin), text);
    }

    /** Replaces a read, also in a macro's argument if the caller knows the new text to be right in each expansion. */
    public void replaceRead(Origin origin, String text) {
        Range range = function.spelling(origin);
        isSpoilt |= range == null || isInRestrictedLoop(origin);
        replace(range, text);
    }

    private void replace(@Nullable Range range, String text) {
        if (range != null) {
            String line = function.document.text().line(range.start().line());
            boolean followsWord = range.start().column() > 0
                    && Character.isJavaIdentifierPart(line.charAt(range.start().column() - 1));
            cut(
                    range,
                    (followsWord && !text.isEmpty() && Character.isJavaIdentifierPart(text.charAt(0)) ? " " : "")
                            + text);
        }
    }

    /** Deletes the tokens from {@code start} up to {@code end}, and the space after them. */
    public void deleteWithSpaceAfter(int start, int end) {
        cutSpaced(new Origin(start, end), false, true, "");
    }

    /** Deletes the tokens from {@code start} up to {@code end}, and the space before them. */
    public void deleteWithSpaceBefore(int start, int end) {
        cutSpaced(new Origin(start, end), true, false, "");
    }

    /** Puts a separator in the place of the tokens from {@code start} up to {@code end} and the space around them. */
    public void separate(int start, int end, String separator) {
        cutSpaced(new Origin(start, end), true, true, separator);
    }

    private void cutSpaced(Origin tokens, boolean takesBefore, boolean takesAfter, String text) {
        Range range = tokens.start() < tokens.end() ? editable(tokens) : null;
        if (range == null) {
            return;
        }
        Range before = takesBefore ? function.shown(Origin.token(tokens.start() - 1)) : null;
        Range after = takesAfter ? function.shown(Origin.token(tokens.end())) : null;
        cut(
                new Range(
                        before != null && isBlank(before.end(), range.start()) ? before.end() : range.start(),
                        after != null && isBlank(range.end(), after.start()) ? after.start() : range.end()),
                text);
    }

    /** Deletes a statement, leaving what its place needs if it cannot be empty. */
    public void deleteStatement(Statement statement) {
        Syntax syntax = function.syntax();
        Statement whole = syntax.parent(statement) instanceof Statement.Attributed outer ? outer : statement;
        Node parent = syntax.parent(whole);
        if (parent instanceof Statement.For loop && loop.initializer() == whole) {
            replace(whole.origin(), ";");
        } else if (parent instanceof Statement.Block block
                && syntax.parent(block) instanceof Statement.Switch
                && block.statements().get(block.statements().size() - 1) == whole) {
            replace(whole.origin(), "break;");
        } else if (syntax.isInBlock(whole)) {
            replace(whole.origin(), "");
        } else {
            cutSpaced(whole.origin(), true, false, " {}");
        }
    }

    public void insertBefore(Origin origin, String text) {
        Range range = editable(origin);
        if (range != null) {
            add(Range.at(range.start()), text);
        }
    }

    /** What separates a statement from a new one next to it: a line of its own if the statement has one. */
    public String separatorOf(Statement statement) {
        Range range = function.shown(statement.origin());
        Text text = function.document.text();
        String before = range == null
                ? ""
                : text.line(range.start().line()).substring(0, range.start().column());
        return before.isBlank() ? text.lineEnd() + before : " ";
    }

    /** Keeps other changes of the same step away from some tokens. */
    public void claim(Origin origin) {
        Range range = function.shown(origin);
        if (range != null) {
            claims.add(range);
        }
    }

    /** The change, or none if the draft is spoilt. */
    public List<Change> finish(String title, Fix.Kind kind, String variable) {
        edits.sort(IN_ORDER);
        for (int i = 1; i < edits.size(); i++) {
            isSpoilt |= edits.get(i)
                    .range()
                    .start()
                    .isBefore(edits.get(i - 1).range().end());
        }
        return isSpoilt || edits.isEmpty()
                ? List.of()
                : List.of(
                        new Change(title, kind, List.copyOf(edits), List.copyOf(claims), variable, null, false, null));
    }

    private @Nullable Range editable(Origin origin) {
        Range range = function.editable(origin);
        isSpoilt |= range == null || function.sizesArray(origin) || isInRestrictedLoop(origin);
        return range;
    }

    private boolean isInRestrictedLoop(Origin origin) {
        return function.hasRestrictedLoops() && function.syntax().isInLoopHeader(origin);
    }

    private boolean isBlank(Position from, Position to) {
        return !to.isBefore(from)
                && function.document.text().slice(new Range(from, to)).isBlank();
    }

    /** Replaces a range, all but the comments in it. */
    private void cut(Range range, String text) {
        Position from = range.start();
        String old = function.document.text().slice(range);
        for (Token token : old.contains("/") ? Scanner.scan(Text.of(old)) : List.<Token>of()) {
            if (token.kind() == Token.Kind.COMMENT) {
                Span span = token.span();
                Position start = shifted(range.start(), span.line(), span.column());
                add(
                        new Range(from, start),
                        from.line() == start.line() || from.equals(range.start()) ? "" : lineBreakBefore(start));
                from = shifted(range.start(), span.endLine(), span.endColumn());
                if (token.text().startsWith("//")) {
                    from = new Position(
                            from.line() + 1,
                            function.document
                                    .text()
                                    .indentation(from.line() + 1)
                                    .length());
                }
            }
        }
        add(new Range(from, range.end()), text);
    }

    private String lineBreakBefore(Position position) {
        Text text = function.document.text();
        return text.lineEnd() + text.indentation(position.line());
    }

    private static Position shifted(Position base, int line, int column) {
        return new Position(base.line() + line, line == 0 ? base.column() + column : column);
    }

    private void add(Range range, String text) {
        if (range.start().isBefore(range.end()) || !text.isEmpty()) {
            edits.add(new TextEdit(range, text));
        }
        claims.add(range);
    }
}
