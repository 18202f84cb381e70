/** The IR in a notation for people. */
@NullMarked
package org.glslflow.ir.print;

import org.jspecify.annotations.NullMarked;
