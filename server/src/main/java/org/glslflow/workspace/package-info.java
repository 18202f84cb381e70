/** The files: open buffers over the disk, their settings, and which includes which. Nothing here parses GLSL. */
@NullMarked
package org.glslflow.workspace;

import org.jspecify.annotations.NullMarked;
