/** Runs {@code .shader_test} files, the format of piglit's {@code shader_runner} and of VkRunner. */
@NullMarked
package org.glslflow.shadertest;

import org.jspecify.annotations.NullMarked;
