package org.glslflow.text;

/** A place between two characters. */
public record Position(int line, int column) implements Comparable<Position> {
    @Override
    public int compareTo(Position other) {
        return line != other.line ? Integer.compare(line, other.line) : Integer.compare(column, other.column);
    }

    public boolean isBefore(Position other) {
        return compareTo(other) < 0;
    }
}
