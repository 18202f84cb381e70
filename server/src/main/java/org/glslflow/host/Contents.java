package org.glslflow.host;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.host.embed.EmbeddedShader;
import org.glslflow.host.embed.EmbeddedShaders;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** The shaders in one version of a document. Given the contents of an earlier version, an edit costs only its lines. */
public final class Contents {
    /**
     * What is settled from outside, by a flag or a setting; null leaves it to be detected.
     *
     * @param isOuter whether the document is in another language, with shaders inside
     */
    public record Request(
            boolean isOuter, @Nullable Host host, @Nullable Stage stage) {}

    private final Clues clues;
    private final Preludes preludes;
    private final List<Part> parts = new ArrayList<>();

    private Contents(URI uri, Text text, Request request, Neighbours neighbours, @Nullable Contents previous) {
        clues = new Clues(text, previous == null ? null : previous.clues);
        preludes = new Preludes(previous == null ? null : previous.preludes);
        Evidence file = new Evidence(
                new Source(uri, text),
                FileNames.stem(Objects.requireNonNullElse(uri.getPath(), "")),
                request.stage,
                clues,
                null,
                false,
                neighbours,
                preludes,
                previous == null ? List.of() : previous.parts);
        if (request.isOuter) {
            for (EmbeddedShader shader : EmbeddedShaders.find(uri, text)) {
                add(file.inside(shader), request);
            }
        } else {
            add(file, request);
        }
    }

    public static Contents of(URI uri, Text text, Request request, Neighbours neighbours, @Nullable Contents previous) {
        return new Contents(uri, text, request, neighbours, previous);
    }

    private void add(Evidence shader, Request request) {
        parts.addAll((request.host != null ? request.host : Hosts.of(shader)).parts(shader));
    }

    /** In the document's order. Only a file of another language may have none. */
    public List<Part> parts() {
        return Collections.unmodifiableList(parts);
    }
}
