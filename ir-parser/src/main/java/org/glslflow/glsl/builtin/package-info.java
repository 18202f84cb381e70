/**
 * The language as data: which keywords, types, functions, variables, qualifiers and extensions exist, and behind which
 * {@link org.glslflow.glsl.builtin.Gate}. The tables are text resources beside these classes. A table is indexed when it
 * is first asked, and a row is read only when a shader uses its name.
 */
@NullMarked
package org.glslflow.glsl.builtin;

import org.jspecify.annotations.NullMarked;
