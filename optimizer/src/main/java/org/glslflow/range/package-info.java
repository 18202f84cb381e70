/**
 * The interval that each scalar lies in. Bounds always hold, and each also says whether there is evidence that values get
 * that far: only evidence justifies a warning.
 */
@NullMarked
package org.glslflow.range;

import org.jspecify.annotations.NullMarked;
