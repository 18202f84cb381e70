package org.glslflow.text;

/** The text from {@code start} up to {@code end}. */
public record Range(Position start, Position end) {
    public static Range of(int line, int column, int endLine, int endColumn) {
        return new Range(new Position(line, column), new Position(endLine, endColumn));
    }

    public static Range at(Position position) {
        return new Range(position, position);
    }

    /** Whether a cursor at {@code position} is in this range or at either end of it. */
    public boolean touches(Position position) {
        return !position.isBefore(start) && !end.isBefore(position);
    }

    public boolean touches(Range other) {
        return !other.end.isBefore(start) && !end.isBefore(other.start);
    }

    /** Whether the two share a character. */
    public boolean overlaps(Range other) {
        return start.isBefore(other.end) && other.start.isBefore(end);
    }

    /** The same columns, so many lines further down. */
    public Range shifted(int lines) {
        return of(start.line() + lines, start.column(), end.line() + lines, end.column());
    }
}
