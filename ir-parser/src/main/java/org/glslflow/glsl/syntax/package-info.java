/**
 * The syntax tree of one chunk, and its parser. The parser knows no declarations: type names are plain identifiers to it,
 * and it leaves to the checker whatever depends on what a name means or on the version.
 */
@NullMarked
package org.glslflow.glsl.syntax;

import org.jspecify.annotations.NullMarked;
