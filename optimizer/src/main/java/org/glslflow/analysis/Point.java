package org.glslflow.analysis;

import org.jspecify.annotations.Nullable;

/**
 * A moment in a routine, at which every variable has one definition. Code that cannot be reached sees the values that it
 * would if the jump before it were not there.
 *
 * @param time how many definitions were made or restored before it, in the order of the text
 */
public record Point(int time, @Nullable Guard guard, boolean isReachable) {}
