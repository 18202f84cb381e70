/** Immutable text and positions in it. Lines and columns start at 0, and columns count UTF-16 units. */
@NullMarked
package org.glslflow.text;

import org.jspecify.annotations.NullMarked;
