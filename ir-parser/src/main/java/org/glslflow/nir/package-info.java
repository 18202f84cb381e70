/**
 * Mesa's NIR, in its old and new syntax: a reader, and an editor of the text that was read.
 *
 * <p>An SSA value becomes a temporary that is assigned once, a chain of derefs becomes a place wherever it is used, and
 * a phi becomes a copy at the end of each predecessor.
 */
@NullMarked
package org.glslflow.nir;

import org.jspecify.annotations.NullMarked;
