/**
 * Mesa's dumps as documents. Each shader in a log is read and analysed on its own, and again only when an edit touches
 * it. Rewrites are always made as edits to the text, so all that Mesa printed around them stays.
 */
@NullMarked
package org.glslflow.dump;

import org.jspecify.annotations.NullMarked;
