/** Links a checked GLSL unit into a program that can run. No other package of the runner sees the front end. */
@NullMarked
package org.glslflow.runner.glsl;

import org.jspecify.annotations.NullMarked;
