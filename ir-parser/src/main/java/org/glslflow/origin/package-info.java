/**
 * Where things came from, without absolute positions, so that results survive edits elsewhere in the file. A node's
 * {@code Origin} becomes a {@code Span} through its chunk, and a span becomes a location through the current snapshot.
 */
@NullMarked
package org.glslflow.origin;

import org.jspecify.annotations.NullMarked;
