/**
 * The formatter. It works on unexpanded tokens, so it needs no valid code, and it rewrites only the white space between
 * them. The author's line breaks inside a statement are kept; the author's indentation is never looked at.
 */
@NullMarked
package org.glslflow.ide.format;

import org.jspecify.annotations.NullMarked;
