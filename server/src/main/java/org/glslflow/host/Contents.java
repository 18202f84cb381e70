package org.glslflow.host;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.host.embed.EmbeddedShaders;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** The shaders in one version of a document. Given the contents of an earlier version, an edit costs only its lines. */
public final class Contents {
    /**
     * What is settled from outside, by a flag or a setting; null leaves it to be detected.
     *
     * @param isHost whether the document is JavaScript, TypeScript or HTML
     */
    public record Request(
            boolean isHost,
            @Nullable Dialect dialect,
            @Nullable Stage stage) {}

    private static final URI OWN_PRELUDE = Dialect.uri("shader");

    private final URI uri;
    private final String path;
    private final Request request;
    private final Function<URI, @Nullable Text> files;
    private final Clues clues;
    private final Dialect dialect;
    private final List<Slice> slices;
    private final List<Part> parts = new ArrayList<>();
    private final Map<String, Source> preludes = new HashMap<>();

    private Contents(
            URI uri, Text text, Request request, Function<URI, @Nullable Text> files, @Nullable Contents previous) {
        this.uri = uri;
        this.path = Objects.requireNonNullElse(uri.getPath(), "");
        this.request = request;
        this.files = files;
        clues = Clues.of(text, previous == null ? null : previous.clues);
        dialect = request.dialect != null ? request.dialect : Dialect.detect(path, text, clues);
        slices = slices(text, previous == null ? List.of() : previous.slices);
        for (Slice slice : slices) {
            addParts(slice, previous == null ? Map.of() : previous.preludes);
        }
    }

    /** Reads a document. {@code files} gives another file's text, or null if there is none. */
    public static Contents of(
            URI uri, Text text, Request request, Function<URI, @Nullable Text> files, @Nullable Contents previous) {
        return new Contents(uri, text, request, files, previous);
    }

    /** Whether a file of JavaScript, TypeScript or HTML has a shader inside. */
    public static boolean embedsAny(URI uri, Text text) {
        return !EmbeddedShaders.find(uri, text).isEmpty();
    }

    /** In the document's order. Only a host's file may have none. */
    public List<Part> parts() {
        return Collections.unmodifiableList(parts);
    }

    private List<Slice> slices(Text text, List<Slice> previous) {
        if (request.isHost) {
            return EmbeddedShaders.find(uri, text).stream()
                    .map(shader -> new Slice(shader.source(), shader.name(), null, ""))
                    .toList();
        }
        List<Slice> several = dialect == Dialect.MPV
                ? MpvPasses.split(uri, text, previous)
                : Stages.sections(path, clues).stream()
                        .map(stage -> new Slice(new Source(uri, text), "", stage, ""))
                        .toList();
        if (!several.isEmpty()) {
            return several;
        }
        Stage stage = request.stage != null ? request.stage : Stages.stated(path, clues);
        return List.of(new Slice(new Source(uri, text), FileNames.stem(path), stage, ""));
    }

    private void addParts(Slice slice, Map<String, Source> earlier) {
        Clues own = request.isHost ? Clues.of(slice.source().text(), null) : clues;
        Dialect its = request.isHost && request.dialect == null ? embeddedDialect(slice, own) : dialect;
        Map<Stage, List<String>> switches = Stages.switches(own);
        if (slice.stage() == null && !switches.isEmpty()) {
            switches.forEach((stage, macros) -> addPart(slice, stage, macros, its, own, earlier));
            return;
        }
        Stage stage = slice.stage() != null ? slice.stage() : Stages.guessed(slice.name(), own);
        stage = stage != null ? stage : its.stage;
        List<String> defines =
                stage != null && switches.size() > 1 ? switches.getOrDefault(stage, List.of()) : List.of();
        addPart(slice, stage, defines, its, own, earlier);
    }

    /** The script around a shader can tell of three.js, which the shader itself may not. */
    private Dialect embeddedDialect(Slice slice, Clues own) {
        Dialect detected = Dialect.detect("", slice.source().text(), own);
        return detected == Dialect.NONE && clues.hasAny(Dialect.THREE.signs) && !own.isSelfSufficient()
                ? Dialect.THREE
                : detected;
    }

    /** What the host declares for this shader in particular. */
    private String declarations(Dialect its, Slice slice, @Nullable Stage stage, Clues own) {
        String imports = own.has("glslify") ? GlslifyImports.declarations(uri, own, files) : "";
        return imports
                + switch (its) {
                    case ISF ->
                        IsfHeader.declarations(isfFragmentShader(slice.source().text()));
                    case THREE -> stage == Stage.VERTEX ? Dialect.resource("three-vertex") : "";
                    default -> slice.declarations();
                };
    }

    /** A vertex shader has its inputs described by the fragment shader of the same name. */
    private Text isfFragmentShader(Text own) {
        String name = uri.toString();
        Text sibling =
                name.endsWith(".vs") ? files.apply(URI.create(name.substring(0, name.length() - 2) + "fs")) : null;
        return sibling != null ? sibling : own;
    }

    private void addPart(
            Slice slice,
            @Nullable Stage stage,
            List<String> defines,
            Dialect its,
            Clues own,
            Map<String, Source> earlier) {
        String declarations = declarations(its, slice, stage, own);
        List<Source> before = new ArrayList<>(its.preludes());
        if (!declarations.isEmpty()) {
            before.add(preludes.computeIfAbsent(
                    declarations,
                    text -> earlier.containsKey(text) ? earlier.get(text) : new Source(OWN_PRELUDE, Text.of(text))));
        }
        // Iris rewrites each program, and other mods add names to it. Only the simplest packs, with no includes, do
        // without.
        boolean isHosted = own.has("glslify") || (its == Dialect.IRIS && own.has(Clues.INCLUDE));
        parts.add(new Part(slice.source(), stage, defines, its, List.copyOf(before), isHosted));
    }
}
