package org.glslflow.origin;

import org.glslflow.text.Range;

/** A range whose lines count from an anchor. */
public record Span(Anchor anchor, int line, int column, int endLine, int endColumn) {
    /** From the start of this to the end of {@code last}, or just this if the two are not in order in one run. */
    public Span to(Span last) {
        boolean inOrder = last.endLine > endLine || (last.endLine == endLine && last.endColumn >= endColumn);
        return anchor == last.anchor && inOrder ? new Span(anchor, line, column, last.endLine, last.endColumn) : this;
    }

    public Range from(int anchorLine) {
        return Range.of(anchorLine + line, column, anchorLine + endLine, endColumn);
    }
}
