package org.glslflow.preview;

import org.glslflow.text.Location;
import org.glslflow.text.Range;

/** A location as a message has it. Lines and columns count from 0. */
public record TextPlace(String uri, int line, int column, int endLine, int endColumn) {
    static TextPlace of(Location location) {
        Range range = location.range();
        return new TextPlace(
                location.uri().toString(),
                range.start().line(),
                range.start().column(),
                range.end().line(),
                range.end().column());
    }

    public Range range() {
        return Range.of(line, column, endLine, endColumn);
    }
}
