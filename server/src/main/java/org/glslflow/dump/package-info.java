/** One dumped shader with its analyses, the way between its text and its IR, and rewrites as edits to that text. */
@NullMarked
package org.glslflow.dump;

import org.jspecify.annotations.NullMarked;
