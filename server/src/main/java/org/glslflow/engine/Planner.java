package org.glslflow.engine;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.host.Api;
import org.glslflow.host.Contents;
import org.glslflow.host.Environment;
import org.glslflow.host.Notice;
import org.glslflow.host.Part;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.IncludeGraph;
import org.glslflow.workspace.Options;
import org.glslflow.workspace.Settings;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Decides which units a document has: one for each of its parts, stages and variants, and for a header, its includer's. */
final class Planner {
    private static final URI DEFINES = URI.create("glslflow:/defines");

    private final Workspace workspace;
    private final Choices choices;
    private final IncludeGraph graph;
    /** The preludes made of defines, so that equal defines give the same text object. */
    private final Map<String, Source> definitions = new HashMap<>();

    private final Map<String, Source> formerDefinitions;
    private final Map<URI, Optional<URI>> includers;
    private final Map<URI, Contents> contents = new HashMap<>();
    private final Map<URI, Contents> formerContents;

    Planner(Workspace workspace, Choices choices, @Nullable Planner previous) {
        this.workspace = workspace;
        this.choices = choices;
        graph = workspace.includes();
        formerDefinitions = previous == null ? Map.of() : previous.definitions;
        formerContents = previous == null ? Map.of() : previous.contents;
        includers = previous != null && previous.graph == graph ? previous.includers : new HashMap<>();
    }

    /** The first plan that covers a position is the one that the editor shows there. */
    List<Plan> plans(URI uri, Text text) {
        URI includer = choices.includer() != null
                ? choices.includer()
                : includers
                        .computeIfAbsent(uri, key -> Optional.ofNullable(graph.firstRootOf(uri, text)))
                        .orElse(null);
        Text includerText = includer == null || includer.equals(uri) ? null : workspace.text(includer);
        List<Plan> plans = new ArrayList<>();
        // The document's text may be a draft, which the workspace does not have.
        UnaryOperator<Source> current = source -> source.uri().equals(uri) ? new Source(uri, text) : source;
        if (includer != null && includerText != null) {
            addPlans(includer, includerText, false, current, plans);
        }
        addPlans(uri, text, includerText != null, source -> source, plans);
        return plans;
    }

    /** Those of a header on its own. */
    List<Plan> standIns(URI uri, Text text) {
        List<Plan> plans = new ArrayList<>();
        addPlans(uri, text, true, source -> source, plans);
        return plans;
    }

    private void addPlans(URI uri, Text text, boolean isStandIn, UnaryOperator<Source> current, List<Plan> plans) {
        Settings settings = workspace.settings(uri);
        Options options = workspace.options();
        Path file = Workspace.path(uri);
        Stage stated = first(choices.stage(), options.stage(), file == null ? null : settings.stageOf(file));
        Api api = first(choices.target(), options.target(), settings.target());
        Version forced = options.version() != null ? options.version() : settings.glslVersion();
        List<Part> parts = partsOf(uri, text, api, stated, settings);
        for (String variant : variants(settings)) {
            for (Part part : parts) {
                Map<String, String> defines = new LinkedHashMap<>();
                part.defines().forEach(name -> defines.put(name, "1"));
                defines.putAll(settings.defines());
                defines.putAll(settings.variants().getOrDefault(variant, Map.of()));
                defines.putAll(options.defines());
                defines.keySet().removeAll(options.undefines());
                Environment environment = part.environment();
                Language language = new Language(
                        first(choices.version(), settings.defaultVersion(), environment.version()),
                        part.stage(),
                        api != null ? api.target() : environment.target(),
                        Set.of(),
                        part.conventions());
                if (forced != null) {
                    language = language.withForcedVersion(forced);
                }
                plans.add(new Plan(
                        preludes(defines, part, settings),
                        environment.leading().stream().map(current).toList(),
                        language,
                        variant.isEmpty() ? null : variant,
                        part,
                        isStandIn));
            }
        }
    }

    private List<Part> partsOf(URI uri, Text text, @Nullable Api api, @Nullable Stage stated, Settings settings) {
        Contents.Request request =
                new Contents.Request(workspace.kind(uri) == FileKind.HOST, settings.host(), api, stated);
        Contents now = Contents.of(uri, text, request, graph.neighbours(), formerContents.get(uri));
        contents.put(uri, now);
        return now.parts();
    }

    /** Why parts of a document that has been planned are not compiled. */
    List<Notice> notices(URI uri) {
        return Objects.requireNonNull(contents.get(uri)).notices();
    }

    /** The chosen one first; a single empty name if there are none. */
    private List<String> variants(Settings settings) {
        List<String> names = new ArrayList<>(settings.variants().keySet());
        String chosen = choices.variant();
        if (chosen != null && names.remove(chosen)) {
            names.add(0, chosen);
        }
        return names.isEmpty() ? List.of("") : names;
    }

    private List<Source> preludes(Map<String, String> defines, Part part, Settings settings) {
        List<Source> preludes = new ArrayList<>();
        if (!defines.isEmpty()) {
            // The condition marks them as depending on the configuration, which they are.
            StringBuilder lines = new StringBuilder("#if 1\n");
            defines.forEach((name, value) -> lines.append("#define ")
                    .append(name)
                    .append(' ')
                    .append(value.replace('\n', ' ').replace('\r', ' '))
                    .append(" \n"));
            String text = lines.append("#endif\n").toString();
            preludes.add(definitions.computeIfAbsent(
                    text,
                    key -> formerDefinitions.containsKey(text)
                            ? formerDefinitions.get(text)
                            : new Source(DEFINES, Text.of(text))));
        }
        preludes.addAll(part.environment().preludes());
        for (Path file : settings.preludes()) {
            Text text = workspace.mayInclude(file)
                            && !file.toUri().equals(part.source().uri())
                    ? workspace.text(file.toUri())
                    : null;
            if (text != null) {
                preludes.add(new Source(file.toUri(), text));
            }
        }
        return preludes;
    }

    private static <T> @Nullable T first(@Nullable T one, @Nullable T two, @Nullable T three) {
        return one != null ? one : two != null ? two : three;
    }
}
