package org.glslflow.replay;

import org.glslflow.play.RunRefusal;
import org.glslflow.play.StageText;
import org.glslflow.runner.machine.Recording;
import org.jspecify.annotations.Nullable;

/**
 * What one invocation did.
 *
 * @param recording null if it never ran
 * @param refusal why it could not go on to its end, if it could not
 * @param outcome a sentence on how it ended
 */
public record RecordedRun(
        StageText stage,
        @Nullable Recording recording,
        @Nullable RunRefusal refusal,
        String outcome) {}
