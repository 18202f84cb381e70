/**
 * What a document holds: which parts of it are GLSL, for which stage, and what names their host supplies. It reads no
 * files itself, and compiles nothing. {@link org.glslflow.host.Contents} is the way in.
 */
@NullMarked
package org.glslflow.host;

import org.jspecify.annotations.NullMarked;
