package org.glslflow.replay;

import java.net.URI;
import org.glslflow.text.Location;

/** A line of a source, which is not the document's if the shader is in a string with escapes. */
public record CodeLine(URI uri, int inDocument, int inSource) {
    static CodeLine of(SourceStatement statement) {
        Location at = statement.location();
        return new CodeLine(
                at.uri(),
                at.range().start().line(),
                statement.source().inSource(at.range().start()).line());
    }
}
