/** Textures, and how they are sampled. Rows are kept bottom first, as OpenGL has them. */
@NullMarked
package org.glslflow.runner.texture;

import org.jspecify.annotations.NullMarked;
