package org.glslflow.workspace;

import org.jspecify.annotations.Nullable;

/**
 * The {@code format} entry of {@code glslflow.json}.
 *
 * @param indent one level, or null to leave it to the editor
 * @param width the column past which code is wrapped
 */
public record FormatSettings(@Nullable String indent, Braces braces, int width) {
    public static final FormatSettings DEFAULT = new FormatSettings(null, Braces.SAME_LINE, 120);

    /** Where a block's opening brace goes, and the {@code else} after its closing one. */
    public enum Braces {
        SAME_LINE,
        NEXT_LINE,
        PRESERVE
    }
}
