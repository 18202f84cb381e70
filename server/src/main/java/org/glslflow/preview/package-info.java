/**
 * The engine behind an editor's preview: pictures of unsaved text, views that explain them, and the values at a pixel. The
 * records here are also its messages; docs/protocol.md describes them.
 */
@NullMarked
package org.glslflow.preview;

import org.jspecify.annotations.NullMarked;
