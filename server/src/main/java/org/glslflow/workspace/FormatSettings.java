package org.glslflow.workspace;

import org.jspecify.annotations.Nullable;

/**
 * What a settings file says about formatting. What it leaves open is null.
 *
 * @param indent one level
 * @param width the column past which code is wrapped
 */
public record FormatSettings(
        @Nullable String indent,
        @Nullable Braces braces,
        @Nullable Integer width) {
    public static final FormatSettings DEFAULT = new FormatSettings(null, null, null);
    public static final int WIDEST_INDENT = 16;
    static final int LEAST_WIDTH = 40;
    static final int MOST_WIDTH = 9999;

    /** Where a block's opening brace goes, and the {@code else} after its closing one. */
    public enum Braces {
        SAME_LINE,
        NEXT_LINE,
        PRESERVE
    }

    /** These settings, and the others for what these leave open. */
    public FormatSettings or(FormatSettings others) {
        return new FormatSettings(
                indent != null ? indent : others.indent,
                braces != null ? braces : others.braces,
                width != null ? width : others.width);
    }
}
