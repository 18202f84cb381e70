/**
 * Mesa's GLSL IR, the S-expressions that {@code MESA_GLSL=dump} prints: a reader, an editor of the text that was read,
 * and a printer for any shader.
 */
@NullMarked
package org.glslflow.mesa;

import org.jspecify.annotations.NullMarked;
