/** Which storage a piece of code touches: how variables divide into cells, what may alias, and what calls do. */
@NullMarked
package org.glslflow.memory;

import org.jspecify.annotations.NullMarked;
