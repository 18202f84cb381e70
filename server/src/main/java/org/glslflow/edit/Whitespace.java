package org.glslflow.edit;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;

/** Widens deletions so that they leave no empty line and no stray space behind. */
final class Whitespace {
    private Whitespace() {}

    static boolean isDirective(String line) {
        return line.stripLeading().startsWith("#");
    }

    /** {@code edits} are in order, and do not overlap. */
    static List<TextEdit> tidied(List<TextEdit> edits, Text text) {
        List<TextEdit> merged = new ArrayList<>();
        for (TextEdit edit : edits) {
            TextEdit last = merged.isEmpty() ? null : merged.get(merged.size() - 1);
            if (last != null
                    && last.text().isEmpty()
                    && edit.text().isEmpty()
                    && isSpace(last.range().end(), edit.range().start(), text)) {
                merged.set(
                        merged.size() - 1,
                        new TextEdit(
                                new Range(last.range().start(), edit.range().end()), ""));
            } else {
                merged.add(edit);
            }
        }
        for (int i = 0; i < merged.size(); i++) {
            Range wider = merged.get(i).text().isEmpty() ? widened(merged.get(i).range(), text) : null;
            if (wider != null
                    && (i == 0
                            || !wider.start().isBefore(merged.get(i - 1).range().end()))
                    && (i == merged.size() - 1
                            || !merged.get(i + 1).range().start().isBefore(wider.end()))) {
                merged.set(i, new TextEdit(wider, ""));
            }
        }
        return merged;
    }

    private static boolean isSpace(Position from, Position to, Text text) {
        return from.line() == to.line() && text.slice(new Range(from, to)).isBlank();
    }

    private static Range widened(Range deleted, Text text) {
        Position start = deleted.start();
        Position end = deleted.end();
        String before = text.line(start.line()).substring(0, start.column());
        String after = text.line(end.line()).substring(end.column());
        if (before.isBlank() && after.isBlank()) {
            return new Range(new Position(start.line(), 0), text.clamp(new Position(end.line() + 1, 0)));
        } else if (after.isBlank()) {
            return Range.of(start.line(), before.stripTrailing().length(), end.line(), end.column() + after.length());
        } else if (before.isEmpty() || Character.isWhitespace(before.charAt(before.length() - 1))) {
            return new Range(
                    start,
                    new Position(
                            end.line(),
                            end.column() + after.length() - after.stripLeading().length()));
        }
        return deleted;
    }
}
