/**
 * Plays a document's shaders on the runner: finds its passes, gives them their host's inputs or guesses some, draws frames,
 * and says where in the text the runner's sites are. It knows no command line or protocol.
 */
@NullMarked
package org.glslflow.play;

import org.jspecify.annotations.NullMarked;
