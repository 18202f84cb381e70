/**
 * The way between the author's text and the IR: which tokens are at a position, what a name means there, where a node was
 * written, and how a place is spelled.
 */
@NullMarked
package org.glslflow.source;

import org.jspecify.annotations.NullMarked;
