/**
 * Scalar register code: basic blocks of instructions in SSA form, with every call inlined and every vector taken apart.
 *
 * <p>Blocks are kept in an order in which only a loop's last jump goes backwards. {@link
 * org.glslflow.runner.code.ScalarMath} defines what each pure instruction computes.
 */
@NullMarked
package org.glslflow.runner.code;

import org.jspecify.annotations.NullMarked;
