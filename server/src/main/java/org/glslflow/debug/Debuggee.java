package org.glslflow.debug;

import org.glslflow.replay.RecordedRun;

/** One pixel or compute invocation, with all its inputs settled. */
interface Debuggee {
    /** What the user calls it, as in "pixel 3,4". */
    String name();

    /**
     * Runs it with the text that the workspace has now.
     *
     * @throws org.glslflow.play.RunRefusal if it does not even start
     */
    RecordedRun record();
}
