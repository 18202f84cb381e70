package org.glslflow.ide.api;

import org.glslflow.text.Range;

/** What a variable holds at one of its mentions, as a line of plain text. */
public record Remark(Range range, String text) {}
