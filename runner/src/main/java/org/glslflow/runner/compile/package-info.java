/**
 * Flattens the IR of one stage to register code. A value is an array of instructions, one for each of its scalars, which
 * are called its cells. Code that cannot run is refused with its site; no value is made up.
 */
@NullMarked
package org.glslflow.runner.compile;

import org.jspecify.annotations.NullMarked;
