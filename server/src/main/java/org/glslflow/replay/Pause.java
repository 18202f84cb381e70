package org.glslflow.replay;

import org.glslflow.runner.compile.CallStack;
import org.jspecify.annotations.Nullable;

/**
 * A moment at which the debugger can pause: just before a statement, or in the middle of one after a call has returned.
 *
 * @param step how many of the recording's steps have happened
 * @param turn how often the statement has run before
 * @param startsLine whether a breakpoint on its line counts here, as it does once each time that the line is entered
 * @param caller the pause at which the calling function waits
 */
public record Pause(
        int step,
        CallStack stack,
        SourceStatement statement,
        int turn,
        boolean isResumed,
        boolean startsLine,
        @Nullable Pause caller) {
    public int depth() {
        return stack.depth();
    }
}
