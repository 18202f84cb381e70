/** Splits text into tokens, losslessly and one line at a time. Keywords are identifiers here: the parser knows them. */
@NullMarked
package org.glslflow.glsl.lex;

import org.jspecify.annotations.NullMarked;
