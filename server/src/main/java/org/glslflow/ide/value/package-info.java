/** Says what a variable holds, in its author's own names, for hovers, inlay hints and {@code explain}. It serves GLSL and dumps alike. */
@NullMarked
package org.glslflow.ide.value;

import org.jspecify.annotations.NullMarked;
