/** Runs any IR, of any stage or reader, on arbitrary inputs, so that a shader can be compared with a rewrite of it. */
@NullMarked
package org.glslflow.runner.observe;

import org.jspecify.annotations.NullMarked;
