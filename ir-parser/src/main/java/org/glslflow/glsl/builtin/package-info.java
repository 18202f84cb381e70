/** The language as data: versions, stages, keywords, extensions and built-ins, in tables that load when first needed. */
@NullMarked
package org.glslflow.glsl.builtin;

import org.jspecify.annotations.NullMarked;
