package org.glslflow.ide.api;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** The edits of a rename, and why the author should confirm them, unless they are safe. */
public record Renaming(
        Map<URI, List<TextEdit>> edits, @Nullable String caution) {}
