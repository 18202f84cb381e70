/**
 * What operators and built-in functions compute, written once for the type checker, constant folding and the
 * interpreter. Null always means that GLSL leaves the result undefined or that it is not known here.
 */
@NullMarked
package org.glslflow.ir.eval;

import org.jspecify.annotations.NullMarked;
