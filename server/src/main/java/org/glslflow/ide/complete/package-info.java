/** Completion and signature help. They go by the tokens before the cursor, so they work however broken the code is. */
@NullMarked
package org.glslflow.ide.complete;

import org.jspecify.annotations.NullMarked;
