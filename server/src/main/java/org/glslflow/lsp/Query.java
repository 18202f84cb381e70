package org.glslflow.lsp;

import java.net.URI;
import org.glslflow.ide.api.Features;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;

/** A request about one document. Its positions are moved into the text if they lie outside. */
record Query(URI uri, Text text, Features features, Params params, Runnable checkpoint) {
    Position position() {
        return position(params.get("position", org.eclipse.lsp4j.Position.class));
    }

    Position position(org.eclipse.lsp4j.Position position) {
        return text.clamp(Wire.from(position));
    }

    /** The whole text, if the request names no range. */
    Range range() {
        return params.has("range") ? range("range") : text.range();
    }

    Range range(String path) {
        Position start = position(params.get(path + ".start", org.eclipse.lsp4j.Position.class));
        Position end = position(params.get(path + ".end", org.eclipse.lsp4j.Position.class));
        return new Range(start, end.isBefore(start) ? start : end);
    }
}
