/**
 * The preprocessor. It expands a source and its includes into chunks, one for each top-level declaration, and after an
 * edit expands again only the lines that changed and those that use a macro that changed.
 */
@NullMarked
package org.glslflow.glsl.pp;

import org.jspecify.annotations.NullMarked;
