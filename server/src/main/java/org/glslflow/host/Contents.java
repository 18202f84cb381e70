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
            boolean isOuter,
            @Nullable Host host,
            @Nullable Api api,
            @Nullable Stage stage) {}

    private final Clues clues;
    private final Preludes preludes;
    private final List<Part> parts = new ArrayList<>();

    private final List<Notice> notices = new ArrayList<>();

    private Contents(URI uri, Text text, Request request, Neighbours neighbours, @Nullable Contents previous) {
        clues = new Clues(text, previous == null ? null : previous.clues);
        preludes = new Preludes(previous == null ? null : previous.preludes);
        Evidence file = new Evidence(
                new Source(uri, text),
                FileNames.stem(Objects.requireNonNullElse(uri.getPath(), "")),
                request.stage,
                clues,
                null,
                -1,
                false,
                neighbours,
                preludes,
                previous == null ? List.of() : previous.parts);
        if (isData(FileNames.name(uri))) {
            add(file, Hosts.of(file));
        } else if (request.isOuter) {
            for (EmbeddedShader shader : EmbeddedShaders.find(uri, text)) {
                Evidence inside = file.inside(shader);
                add(inside, hostOf(inside, request));
            }
        } else {
            add(file, hostOf(file, request));
        }
    }

    public static Contents of(URI uri, Text text, Request request, Neighbours neighbours, @Nullable Contents previous) {
        return new Contents(uri, text, request, neighbours, previous);
    }

    private static Host hostOf(Evidence shader, Request request) {
        if (request.host != null) {
            return request.host;
        }
        return request.api == null ? Hosts.of(shader) : request.api.hostFor(Hosts.of(shader));
    }

    private void add(Evidence shader, Host host) {
        Notice notice = host.notice(shader);
        if (notice != null) {
            notices.add(notice);
        } else {
            parts.addAll(host.parts(shader));
        }
    }

    /** Whether files of this name are data in which a host keeps its shaders. */
    public static boolean isData(String name) {
        return FileNames.suffix(name).equals(ShadertoyJson.SUFFIX);
    }

    /** Whether a file of another language has a shader inside. */
    public static boolean embedsAny(URI uri, Text text) {
        return isData(FileNames.name(uri))
                ? ShadertoyJson.holdsShaders(text)
                : !EmbeddedShaders.find(uri, text).isEmpty();
    }

    public List<Notice> notices() {
        return Collections.unmodifiableList(notices);
    }

    /** In the document's order. A file of another language may have none. */
    public List<Part> parts() {
        return Collections.unmodifiableList(parts);
    }
}
