package org.glslflow.ide.format;

import java.util.Objects;
import org.glslflow.workspace.FormatSettings;
import org.glslflow.workspace.FormatSettings.Braces;
import org.jspecify.annotations.Nullable;

/** How to lay code out: the settings, with the indentation decided. */
record Style(String indent, Braces braces, int width) {
    private static final int DEFAULT_COLUMNS = 4;

    static Style of(FormatSettings settings, @Nullable String editorIndent) {
        String fallback = editorIndent == null || editorIndent.isEmpty() ? " ".repeat(DEFAULT_COLUMNS) : editorIndent;
        return new Style(Objects.requireNonNullElse(settings.indent(), fallback), settings.braces(), settings.width());
    }

    int columnOf(Indent at) {
        return at.levels() * (indent.equals("\t") ? DEFAULT_COLUMNS : indent.length()) + at.spaces();
    }
}
