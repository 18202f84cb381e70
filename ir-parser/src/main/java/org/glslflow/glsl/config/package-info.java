/**
 * Finds the configurations that are worth compiling: those that switch a line on, and those in which some code may mean
 * something else. It reads only directives and words, in every branch of every file, and compiles nothing.
 */
@NullMarked
package org.glslflow.glsl.config;

import org.jspecify.annotations.NullMarked;
