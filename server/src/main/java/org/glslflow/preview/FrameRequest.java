package org.glslflow.preview;

import org.glslflow.play.Frame;
import org.jspecify.annotations.Nullable;

/**
 * A frame to draw. One with the number of the last is drawn again from the same buffers, and number 0 clears them.
 *
 * @param reduction for a quick first picture, by how much its sides are divided; a view ignores it
 * @param view {@code expression}, {@code nan}, {@code heat} or {@code precision}; any other gives the colours
 * @param line from 0, the one after which the expression is evaluated
 * @param column tells which shader is meant, if the document has several on that line
 */
record FrameRequest(
        Frame frame,
        int reduction,
        @Nullable String view,
        @Nullable String uri,
        int line,
        int column,
        @Nullable String expression) {}
