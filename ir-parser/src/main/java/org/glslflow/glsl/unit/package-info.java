/** Drives parsing, checking and lowering over a unit's chunks, and after an edit redoes only what the edit can affect. */
@NullMarked
package org.glslflow.glsl.unit;

import org.jspecify.annotations.NullMarked;
