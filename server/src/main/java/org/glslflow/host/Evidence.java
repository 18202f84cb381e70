package org.glslflow.host;

import java.net.URI;
import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.host.embed.EmbeddedShader;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * All that a host may go by: a shader, and what is around it.
 *
 * @param name what its author calls it, which may tell its stage
 * @param stage if a setting or a flag says
 * @param script of the file of another language that it is in, if it is in one
 * @param enclosing as in {@link Part}
 * @param isAssembled whether the program around it is seen to add to it
 * @param earlier the parts of its document before the last edit
 */
record Evidence(
        Source source,
        String name,
        @Nullable Stage stage,
        Clues clues,
        @Nullable Clues script,
        int enclosing,
        boolean isAssembled,
        Neighbours neighbours,
        Preludes preludes,
        List<Part> earlier) {
    URI uri() {
        return source.uri();
    }

    Text text() {
        return source.text();
    }

    /** The evidence on a shader in this file, which is in another language. */
    Evidence inside(EmbeddedShader shader) {
        Clues own = new Clues(shader.source().text(), null);
        return new Evidence(
                shader.source(),
                shader.name(),
                null,
                own,
                clues,
                shader.enclosing(),
                shader.isAssembled(),
                neighbours,
                preludes,
                earlier);
    }

    /** Of its file, or empty if it is only a part of a script. */
    String path() {
        return script != null ? "" : Objects.requireNonNullElse(uri().getPath(), "");
    }
}
