/**
 * Reads of values that were never set. SSA says which values may be unset; a search then looks for a path that leaves one
 * so and whose conditions can all hold at once.
 */
@NullMarked
package org.glslflow.initialization;

import org.jspecify.annotations.NullMarked;
