/**
 * What the readers of Mesa's two IRs share. A {@code Log} cuts a dump into sections, and keeps those that an edit leaves
 * alone. A reader turns one section into a {@code Listing}: its IR, its names, and the means to edit its text.
 */
@NullMarked
package org.glslflow.listing;

import org.jspecify.annotations.NullMarked;
