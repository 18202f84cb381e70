/** Name resolution, types and the specification's compile-time errors, one chunk at a time. */
@NullMarked
package org.glslflow.glsl.sema;

import org.jspecify.annotations.NullMarked;
