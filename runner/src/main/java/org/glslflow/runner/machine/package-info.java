/**
 * Runs register code on a batch of invocations, its lanes. Each instruction is one loop over the lanes, which the JIT turns
 * into vector instructions, or one scalar operation if all lanes agree.
 */
@NullMarked
package org.glslflow.runner.machine;

import org.jspecify.annotations.NullMarked;
