/** What the name at a position means, where it is declared, and where else it is spelled. Every feature starts here. */
@NullMarked
package org.glslflow.ide.names;

import org.jspecify.annotations.NullMarked;
