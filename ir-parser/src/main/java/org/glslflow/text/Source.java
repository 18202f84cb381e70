package org.glslflow.text;

import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text to compile: a whole document, or a part of one, such as the value of a string literal. Spans count in {@code text}.
 * Locations, and all that an editor sends or is sent, count in the document.
 */
public record Source(URI uri, Text text, PositionMap map) {
    /** Stands for text that the program around a shader fills in. */
    public static final char HOLE = '\uFFFC';

    public Source(URI uri, Text text) {
        this(uri, text, 0);
    }

    /** Whole lines of a document, as they are, from {@code firstLine} on. */
    public Source(URI uri, Text text, int firstLine) {
        this(uri, text, PositionMap.ofLines(firstLine, text.end()));
    }

    /** Where all of it is in the document. */
    public Range range() {
        return map.extent();
    }

    /** The line of the document on which it starts. */
    public int firstLine() {
        return range().start().line();
    }

    public boolean covers(Position inDocument) {
        return range().touches(inDocument);
    }

    /** Whether a position is inside the program's own code for a hole, as in {@code ${count}}. */
    public boolean isInHole(Position inDocument) {
        return map.isInHole(inDocument);
    }

    public Position inDocument(Position position) {
        return map.startInDocument(position);
    }

    public Range inDocument(Range range) {
        Position start = map.startInDocument(range.start());
        return new Range(start, range.start().equals(range.end()) ? start : map.endInDocument(range.end()));
    }

    /** The edits to the document that make this edit to the text, or null if it touches a hole or cannot be spelled. */
    public @Nullable List<TextEdit> inDocument(TextEdit edit) {
        return map.inDocument(edit);
    }

    /** The nearest position of the text. */
    public Position inSource(Position inDocument) {
        return map.inSource(inDocument);
    }

    public Range inSource(Range inDocument) {
        return new Range(inSource(inDocument.start()), inSource(inDocument.end()));
    }
}
