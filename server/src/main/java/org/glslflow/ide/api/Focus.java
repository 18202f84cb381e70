package org.glslflow.ide.api;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.pipeline.Program;
import org.glslflow.source.SourceMap;

/**
 * The function at a cursor, in GLSL or in a dump, with what leads from it to the rest of its shader.
 *
 * @param token the one at the cursor, as the routine's origins count
 * @param routines all that have a body; asking for them may take a while
 */
public record Focus(
        Program program,
        Routine routine,
        int token,
        Function<Callee.Signature, SourceMap> transcripts,
        Supplier<List<Routine>> routines) {
    public SourceMap transcript() {
        return transcripts.apply(routine.signature());
    }
}
