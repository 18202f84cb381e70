/**
 * Turns checked GLSL into the IR. Side effects become statements, in the order of evaluation, and whatever this
 * configuration's text does not settle (other {@code #if} branches, holes, errors) becomes an opaque statement.
 */
@NullMarked
package org.glslflow.glsl.lower;

import org.jspecify.annotations.NullMarked;
