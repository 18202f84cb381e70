package org.glslflow.ide.api;

import org.glslflow.text.Range;

/** What to show over a range. */
public record Hover(Range range, String markdown) {}
