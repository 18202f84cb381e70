/** What to say about a name: its declaration, its comment, and what the language or a block's layout adds. */
@NullMarked
package org.glslflow.ide.hover;

import org.jspecify.annotations.NullMarked;
