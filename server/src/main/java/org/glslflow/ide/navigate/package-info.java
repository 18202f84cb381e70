/** Ways from one place to another: definitions, references, calls, outlines and links, and rename, which follows them. */
@NullMarked
package org.glslflow.ide.navigate;

import org.jspecify.annotations.NullMarked;
