package org.glslflow.listing;

import java.util.List;
import org.glslflow.ir.Shader;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/**
 * One dumped shader, read.
 *
 * @param regions what can be folded: functions, branches and loops
 * @param error the first thing that is wrong; what follows from it is not reported
 */
public record Listing(
        DumpTokens tokens,
        Shader shader,
        Occurrences occurrences,
        List<Origin> regions,
        @Nullable Problem error,
        Editor editor) {
    /** How deep a dump may nest. An {@code else if} or an operator is one level more than the one before it. */
    public static final int MAX_DEPTH = 50_000;

    public static final Shader NOTHING = new Shader(List.of(), List.of(), List.of());

    /** Whether the IR says all that the text could mean. A cut leaves opaque code, but a typo can hide anything. */
    public boolean isSound() {
        return error == null || error.kind() == DumpMessage.CUT_OFF || error.kind() == DumpMessage.CUT_OFF_IN_FUNCTION;
    }
}
