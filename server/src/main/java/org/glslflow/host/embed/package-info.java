/** Finds the shaders inside files of other languages. */
@NullMarked
package org.glslflow.host.embed;

import org.jspecify.annotations.NullMarked;
