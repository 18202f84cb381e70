package org.glslflow.ide.dump;

import java.net.URI;
import java.util.IdentityHashMap;
import org.glslflow.dump.DumpSourceMap;
import org.glslflow.listing.Log;
import org.glslflow.listing.Section;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** A snapshot of a dump. It shares with the one before it every shader that the edit left alone. */
final class DumpDocument {
    private final URI uri;
    private final Log log;
    private final IdentityHashMap<Section, DumpedShader> shaders = new IdentityHashMap<>();

    DumpDocument(URI uri, Text text, @Nullable DumpDocument previous) {
        this.uri = uri;
        log = previous == null ? Log.of(text) : previous.log.edited(text);
        for (Section section : log.sections()) {
            if (section.isShader()) {
                DumpedShader known = previous == null ? null : previous.shaders.get(section);
                shaders.put(section, known != null ? known : new DumpedShader(section));
            }
        }
    }

    URI uri() {
        return uri;
    }

    Log log() {
        return log;
    }

    boolean hasShaders() {
        return !shaders.isEmpty();
    }

    /** Null unless the section with this index is a shader. */
    @Nullable
    DumpedShader shader(int section) {
        return shaders.get(log.sections().get(section));
    }

    /** The shader on a line, ready for questions. */
    @Nullable
    DumpSourceMap at(int line) {
        int section = log.indexAt(line);
        DumpedShader shader = shader(section);
        return shader == null ? null : new DumpSourceMap(shader.analyzed(), uri, log.firstLine(section));
    }

    /** The text of a section, with its line ends. */
    Text textOf(int section) {
        StringBuilder text = new StringBuilder();
        for (int line = log.firstLine(section); line < log.firstLine(section + 1); line++) {
            text.append(log.text().lineWithEnd(line));
        }
        return Text.of(text.toString());
    }
}
