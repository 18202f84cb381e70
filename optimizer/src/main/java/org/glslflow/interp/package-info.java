/**
 * Runs one invocation of a shader, as the oracle for the passes and analyses: a rewrite must keep the outcome, and a
 * reported fact must hold for every value that a run computes.
 */
@NullMarked
package org.glslflow.interp;

import org.jspecify.annotations.NullMarked;
