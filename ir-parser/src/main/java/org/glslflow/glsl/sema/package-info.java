/** What checked GLSL means: symbols, scopes and typed trees. {@code glsl.check} makes them, and the rest reads them. */
@NullMarked
package org.glslflow.glsl.sema;

import org.jspecify.annotations.NullMarked;
