package org.glslflow.source;

import java.net.URI;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.unit.Item;
import org.glslflow.origin.Anchor;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Span;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;

/** Leads from places in a file to the indices of an item's tokens, as origins count them. */
public record TokenPositions(Unit unit, Item item, URI uri) {
    /** The last token that the author sees starting before a position, or -1. */
    public int before(Position limit) {
        int found = -1;
        Span latest = null;
        Anchor anchor = null;
        int line = 0;
        int column = 0;
        for (int i = 0; i < item.chunk().tokens().size(); i++) {
            Token token = item.chunk().token(i);
            Span whole =
                    token.expansion() == null ? token.span() : token.expansion().site();
            if (whole.anchor() != anchor) {
                anchor = whole.anchor();
                Source source = unit.preprocessed().sourceOf(whole);
                Position inSource = source.inSource(limit);
                int anchorLine =
                        unit.preprocessed().rangeInSource(whole).start().line() - whole.line();
                line = source.uri().equals(uri) ? inSource.line() - anchorLine : -1;
                column = inSource.column();
            }
            if (line < 0) {
                // Another file's tokens come first if this one is included in the middle of a function.
                found = latest == null ? i : found;
            } else if (!isBefore(whole.line(), whole.column(), line, column)) {
                break;
            } else if (token.expansion() == null || !isBefore(line, column, whole.endLine(), whole.endColumn())) {
                found = i;
                latest = whole;
            } else if (token.isSpelledInPlace()
                    && isBefore(token.span().line(), token.span().column(), line, column)
                    && (latest == null
                            || !isBefore(token.span().line(), token.span().column(), latest.line(), latest.column()))) {
                // Inside an invocation only its arguments count, in whatever order the macro puts them.
                found = i;
                latest = token.span();
            }
        }
        return found;
    }

    private static boolean isBefore(int line, int column, int otherLine, int otherColumn) {
        return line < otherLine || (line == otherLine && column < otherColumn);
    }

    /** The first token that is spelled at exactly this range, or -1. */
    public int spelledAt(Range range) {
        Location wanted = new Location(uri, range);
        Source source = unit.preprocessed().sourceOf(item.chunk().token(0).site());
        int column = (source.uri().equals(uri) ? source.inSource(range) : range)
                .start()
                .column();
        for (int i = 0; i < item.chunk().tokens().size(); i++) {
            Token token = item.chunk().token(i);
            if (token.span().column() == column
                    && token.isSpelledInPlace()
                    && unit.locate(token.span()).equals(wanted)) {
                return i;
            }
        }
        return -1;
    }

    /** The word that a cursor touches, or else the last token that starts at or before it. */
    public int at(Position position) {
        return where(range -> range.touches(position))
                .filter(i -> Character.isJavaIdentifierPart(
                        item.chunk().token(i).text().charAt(0)))
                .findFirst()
                .orElseGet(() -> Math.max(0, before(new Position(position.line(), position.column() + 1))));
    }

    /** From the first to the last of the tokens whose places pass a test. */
    public Origin spanning(Predicate<Range> test) {
        int[] found = where(test).toArray();
        return found.length == 0 ? Origin.NONE : new Origin(found[0], found[found.length - 1] + 1);
    }

    private IntStream where(Predicate<Range> test) {
        return IntStream.range(0, item.chunk().tokens().size()).filter(i -> {
            Location location = unit.locate(item.chunk().token(i).site());
            return location.uri().equals(uri) && test.test(location.range());
        });
    }
}
