/**
 * The programs that compile shaders, one {@link org.glslflow.host.Host} for each. {@link org.glslflow.host.Contents} is the way
 * in: it cuts a document into parts, and gives each its stage and its host's {@link org.glslflow.host.Environment}. Nothing here
 * compiles, and other files are read only through {@link org.glslflow.host.Neighbours}. No other package names a host.
 */
@NullMarked
package org.glslflow.host;

import org.jspecify.annotations.NullMarked;
