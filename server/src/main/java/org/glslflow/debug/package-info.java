/**
 * The debugger. One invocation is run to its end and recorded, and every step, forwards or back, is a move through that
 * record. A watch is written into the shader, which is then recorded again.
 */
@NullMarked
package org.glslflow.debug;

import org.jspecify.annotations.NullMarked;
