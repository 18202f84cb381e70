package org.glslflow.preview;

import org.jspecify.annotations.Nullable;

/** A pixel of the last frame, from the bottom left. */
public record PixelRequest(int x, int y, @Nullable ChosenTurn turn) {
    /** Which time that a line ran is to be shown. Both count from 0. */
    public record ChosenTurn(String uri, int line, int turn) {}
}
