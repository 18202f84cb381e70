/** What the launchers leave to Java, so that it is written once for Unix, Windows and the editor extension. */
@NullMarked
package org.glslflow.launch;

import org.jspecify.annotations.NullMarked;
