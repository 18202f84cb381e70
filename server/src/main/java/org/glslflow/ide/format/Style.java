package org.glslflow.ide.format;

import java.util.Objects;
import java.util.function.Function;
import org.glslflow.workspace.FormatSettings;
import org.glslflow.workspace.FormatSettings.Braces;

/**
 * How to lay one shader out: the settings, and its own habits where they are silent.
 *
 * @param indent one level
 * @param oldIndent one level as the shader has it now
 * @param keepsLines whether every token must stay on its line
 */
record Style(String indent, String oldIndent, Function<BraceSite, Braces> braces, int width, boolean keepsLines) {
    private static final int TAB_COLUMNS = 4;
    private static final String DEFAULT_INDENT = "    ";
    private static final int DEFAULT_WIDTH = 120;

    /** The settings in {@code stated} come before the habits, and those in {@code fallback} after them. */
    static Style of(FormatSettings stated, Habits habits, FormatSettings fallback, boolean keepsLines) {
        FormatSettings all =
                stated.or(new FormatSettings(habits.indent(), null, null)).or(fallback);
        String indent = Objects.requireNonNullElse(all.indent(), DEFAULT_INDENT);
        Braces braces = stated.braces();
        return new Style(
                indent,
                Objects.requireNonNullElse(habits.indent(), indent),
                site -> braces != null
                        ? braces
                        : habits.braces(site, Objects.requireNonNullElse(all.braces(), Braces.SAME_LINE)),
                Objects.requireNonNullElse(all.width(), DEFAULT_WIDTH),
                keepsLines);
    }

    int levelColumns() {
        return columns(indent);
    }

    int columnOf(Indent at) {
        return at.levels() * levelColumns() + at.spaces();
    }

    Indent indentTo(int column) {
        return column < 0 ? Indent.NONE : new Indent(column / levelColumns(), column % levelColumns());
    }

    /** Where a line would start if it kept its distance from another that has been placed, at the new size of a level. */
    int columnBeside(Piece line, int otherOldColumn, int otherColumn) {
        return otherColumn
                + Math.round((float) (line.oldColumn - otherOldColumn) * levelColumns() / columns(oldIndent));
    }

    static int columns(String indentation) {
        int columns = 0;
        for (int i = 0; i < indentation.length(); i++) {
            columns += indentation.charAt(i) == '\t' ? TAB_COLUMNS - columns % TAB_COLUMNS : 1;
        }
        return columns;
    }
}
