/**
 * Which values differ between the invocations that run together, and which code only some of them reach. Those are a
 * primitive's fragments for a derivative, and a workgroup for a barrier.
 */
@NullMarked
package org.glslflow.uniformity;

import org.jspecify.annotations.NullMarked;
