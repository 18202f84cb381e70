/**
 * Passes, which read the analyses and propose {@link org.glslflow.rewrite.Rewrite}s, and the rewriter that applies them
 * to the IR. Source fixes and edits to dumps apply the very same proposals to text.
 */
@NullMarked
package org.glslflow.rewrite;

import org.jspecify.annotations.NullMarked;
