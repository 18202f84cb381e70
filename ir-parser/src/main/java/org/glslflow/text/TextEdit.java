package org.glslflow.text;

/** Replaces a range with new text. */
public record TextEdit(Range range, String text) {}
