/** A recording of one invocation in the author's terms: statements, the pauses between them, and the values in scope. */
@NullMarked
package org.glslflow.replay;

import org.jspecify.annotations.NullMarked;
