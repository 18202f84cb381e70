package org.glslflow.preview;

import org.jspecify.annotations.Nullable;

/** A pixel of the last frame, from the bottom left. */
public record PixelRequest(int x, int y, @Nullable ChosenTurn turn) {
    /** Which time that a line ran is to be shown. All count from 0. {@code inSource} is as in the line's result. */
    public record ChosenTurn(String uri, int line, int inSource, int turn) {}
}
