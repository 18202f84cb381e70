package org.glslflow.ide.view;

import org.glslflow.origin.Origin;

/** One line of a listing, with the tokens that it stands for. */
record Line(int depth, String text, Origin origin) {
    /** Deeper lines are not indented further, or the text of a long {@code else if} chain would be quadratic. */
    private static final int MAX_INDENT = 40;

    String indented() {
        return "    ".repeat(Math.min(depth, MAX_INDENT)) + text;
    }
}
