/**
 * The formatter. It works on unexpanded tokens, so it needs no valid code, and it rewrites only the white space between
 * them. The author's line breaks inside a statement are kept, and so is the way in which directives are indented.
 * What the settings leave open follows the file's own habits.
 */
@NullMarked
package org.glslflow.ide.format;

import org.jspecify.annotations.NullMarked;
