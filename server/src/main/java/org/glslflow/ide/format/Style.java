package org.glslflow.ide.format;

/**
 * How to lay code out.
 *
 * @param indent one level: a tab, or some spaces
 * @param width the column past which code is wrapped
 */
public record Style(String indent, Braces braces, int width) {
    public static final Style DEFAULT = new Style("    ", Braces.SAME_LINE, 120);

    private static final int TAB_COLUMNS = 4;

    /** Where a block's opening brace goes, and the {@code else} after its closing one. */
    public enum Braces {
        SAME_LINE,
        NEXT_LINE,
        PRESERVE
    }

    int columnOf(Indent at) {
        return at.levels() * (indent.equals("\t") ? TAB_COLUMNS : indent.length()) + at.spaces();
    }
}
