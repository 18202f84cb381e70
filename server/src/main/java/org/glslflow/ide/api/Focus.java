package org.glslflow.ide.api;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.pipeline.Program;
import org.glslflow.source.SourceMap;
import org.jspecify.annotations.Nullable;

/**
 * The function or the global at a cursor, in GLSL or in a dump, with what leads from it to the rest of its shader.
 *
 * @param token the one at the cursor, as the routine's origins count
 * @param routines all that have a body; asking for them may take a while
 * @param initializers for each declaration of globals, a routine that gives them their first values
 * @param global the one at the cursor, if that is outside a function; {@code routine} is then its declaration's initialiser
 */
public record Focus(
        Program program,
        Routine routine,
        int token,
        Function<Callee.Signature, SourceMap> sourceMaps,
        Supplier<List<Routine>> routines,
        Supplier<List<Routine>> initializers,
        @Nullable Global global) {
    /** A global variable or a member of a block, and a test of whether a place lies in it. */
    public record Global(String name, Predicate<Place> holds) {}

    public SourceMap sourceMap() {
        return sourceMaps.apply(routine.signature());
    }
}
