/**
 * The one IR that GLSL, Mesa's GLSL IR and NIR all lower to: structured, typed and immutable.
 *
 * <p>Expressions have no side effects; readers hoist those into statements. Every node occurs once in its function, and
 * facts about nodes are keyed by identity: never hash a node, since trees can be very deep.
 */
@NullMarked
package org.glslflow.ir;

import org.jspecify.annotations.NullMarked;
