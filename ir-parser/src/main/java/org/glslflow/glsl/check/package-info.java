/**
 * The checker: name resolution, types and the specification's compile-time errors, one chunk at a time. {@link
 * org.glslflow.glsl.check.Checker} is its entry point, and its results are the model in {@code glsl.sema}.
 */
@NullMarked
package org.glslflow.glsl.check;

import org.jspecify.annotations.NullMarked;
