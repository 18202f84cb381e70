package org.glslflow.analysis;

import org.glslflow.ir.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * A way into a join, or out of the routine.
 *
 * @param jump the statement that jumps, or null where control runs off the end of a block
 */
public record Edge(Point point, @Nullable Stmt jump) {}
