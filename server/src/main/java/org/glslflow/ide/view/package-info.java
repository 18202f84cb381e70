/** Pictures of a function's data and control flow: listings, a graph, and the trace of a value. None knows the syntax. */
@NullMarked
package org.glslflow.ide.view;

import org.jspecify.annotations.NullMarked;
