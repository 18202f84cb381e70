package org.glslflow.origin;

/** The tokens {@code [start, end)} of the chunk or dumped shader that a node was read from. */
public record Origin(int start, int end) {
    /** Of a node that nobody wrote. */
    public static final Origin NONE = new Origin(-1, -1);

    public static Origin token(int index) {
        return new Origin(index, index + 1);
    }

    public boolean isWritten() {
        return start >= 0;
    }

    public boolean contains(int token) {
        return start <= token && token < end;
    }

    public boolean contains(Origin other) {
        return start <= other.start && other.end <= end;
    }

    public Origin first() {
        return token(start);
    }

    /** From the start of this to the end of {@code last}. */
    public Origin to(Origin last) {
        return new Origin(start, last.end);
    }
}
