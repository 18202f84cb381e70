package org.glslflow.ide.api;

import org.glslflow.text.Range;

/** A literal that is a colour, with channels from 0 to 1. */
public record Swatch(Range range, double red, double green, double blue, double alpha) {}
