/** Whole programs: the facts of all routines, kept across edits, and the passes that run over them. */
@NullMarked
package org.glslflow.pipeline;

import org.jspecify.annotations.NullMarked;
