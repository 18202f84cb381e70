package org.glslflow.glsl.sema;

import java.util.List;
import org.glslflow.origin.Problem;

/**
 * The checked statements of a function, or of a fragment's top level.
 *
 * @param names of the tokens in the body; its locals include the parameters
 */
public record Body(List<TypedStmt> statements, NameIndex names, ChunkSummary summary, List<Problem> problems) {}
