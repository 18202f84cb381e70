package org.glslflow.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where each stretch of a source's text is in its document. The stretches cover the text, in order, and there is at least
 * one. What the document has between two of them, such as the quotes of joined literals, belongs to another language.
 */
public record PositionMap(List<Stretch> stretches) {
    /** How a document spells text at some place. */
    public interface Quoting {
        /** Null if the text cannot be written there. */
        @Nullable
        String spell(String text);
    }

    /** How a stretch of the text relates to its stretch of the document. */
    public enum Relation {
        /** The same characters. */
        VERBATIM,
        /** The same characters, which the program around them searches for, so that no edit may touch them. */
        SEARCHED,
        /** An escape sequence, which is kept or replaced as a whole. */
        ESCAPED,
        /** Text that the document does not have, which no edit may touch. */
        FILLED_IN;

        boolean hasSameCharacters() {
            return this == VERBATIM || this == SEARCHED;
        }

        boolean isEditable() {
            return this == VERBATIM || this == ESCAPED;
        }
    }

    /**
     * A range of the text, and the range of the document that it comes from.
     *
     * @param isJoined whether a deletion may take what lies between this and the stretch before, which then holds no comment
     *     and leaves the kind of literal the same
     */
    public record Stretch(Range inSource, Range inDocument, Relation relation, Quoting quoting, boolean isJoined) {}

    public static final Quoting UNQUOTED = text -> text;

    static PositionMap ofLines(int firstLine, Position end) {
        Range all = new Range(new Position(0, 0), end);
        return new PositionMap(List.of(new Stretch(all, all.shifted(firstLine), Relation.VERBATIM, UNQUOTED, false)));
    }

    Range extent() {
        return new Range(
                stretches.get(0).inDocument.start(),
                stretches.get(stretches.size() - 1).inDocument.end());
    }

    /** Where the text after a position starts. */
    Position startInDocument(Position position) {
        return inDocument(stretches.get(startingBy(position)), position);
    }

    /** Where the text before a position ends. */
    Position endInDocument(Position position) {
        return inDocument(stretches.get(startingBefore(position)), position);
    }

    Position inSource(Position position) {
        Stretch stretch = atInDocument(position);
        return moved(position, stretch.inDocument, stretch.inSource, stretch.relation);
    }

    boolean isInHole(Position position) {
        Stretch stretch = atInDocument(position);
        return stretch.relation == Relation.FILLED_IN
                && stretch.inDocument.start().isBefore(position)
                && position.isBefore(stretch.inDocument.end());
    }

    private Stretch atInDocument(Position position) {
        return stretches.get(stretches.size() == 1 ? 0 : last(each -> !position.isBefore(each.inDocument.start())));
    }

    @Nullable
    List<TextEdit> inDocument(TextEdit edit) {
        Position start = edit.range().start();
        Position end = edit.range().end();
        int first = startingBy(start);
        int last = Math.max(first, startingBefore(end));
        // Whole lines go with their quotes, so that no empty literal is left.
        if (start.column() == 0 && edit.text().isEmpty() && stretches.get(startingBy(end)).isJoined) {
            last = startingBy(end);
        }
        String text = stretches.get(first).quoting.spell(edit.text());
        if (text == null || edit.text().indexOf(Source.HOLE) >= 0) {
            return null;
        }
        List<TextEdit> edits = new ArrayList<>();
        Position from = startInDocument(start);
        for (int i = first; i <= last; i++) {
            Stretch stretch = stretches.get(i);
            if (!stretch.relation.isEditable() && stretch.inSource.overlaps(edit.range())) {
                return null;
            } else if (i == last || !stretches.get(i + 1).isJoined) {
                edits.add(new TextEdit(new Range(from, inDocument(stretch, end)), edits.isEmpty() ? text : ""));
                from = stretches.get(Math.min(i + 1, last)).inDocument.start();
            }
        }
        return edits;
    }

    private static Position inDocument(Stretch stretch, Position position) {
        return moved(position, stretch.inSource, stretch.inDocument, stretch.relation);
    }

    /** The place in {@code to} of a position in {@code from}, or of the nearest there. */
    private static Position moved(Position position, Range from, Range to, Relation relation) {
        if (!position.isBefore(from.end())) {
            return to.end();
        } else if (!relation.hasSameCharacters() || position.isBefore(from.start())) {
            return to.start();
        }
        int lines = position.line() - from.start().line();
        int columns = lines == 0 ? to.start().column() - from.start().column() : 0;
        return new Position(to.start().line() + lines, position.column() + columns);
    }

    private int startingBy(Position position) {
        return stretches.size() == 1 ? 0 : last(stretch -> !position.isBefore(stretch.inSource.start()));
    }

    private int startingBefore(Position position) {
        return stretches.size() == 1
                ? 0
                : last(stretch -> stretch.inSource.start().isBefore(position));
    }

    /** The last of the leading stretches that pass a test, or the first if none does. */
    private int last(Predicate<Stretch> test) {
        int passing = -Collections.binarySearch(
                        stretches, stretches.get(0), (stretch, ignored) -> test.test(stretch) ? -1 : 1)
                - 1;
        return Math.max(0, passing - 1);
    }
}
