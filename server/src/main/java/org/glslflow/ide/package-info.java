/** The facade that the language server and the command line share, and the editor features of GLSL. */
@NullMarked
package org.glslflow.ide;

import org.jspecify.annotations.NullMarked;
