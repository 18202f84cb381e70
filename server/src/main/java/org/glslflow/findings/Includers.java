package org.glslflow.findings;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.config.Knobs;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.text.Text;
import org.glslflow.workspace.IncludeGraph;
import org.jspecify.annotations.Nullable;

/** The other shaders that include a header, for which its other branches may be meant. */
final class Includers {
    private final GlslDocument document;
    private final IncludeGraph graph;
    private final Map<Unit, Knobs.Intended> intended = new HashMap<>();
    private @Nullable Set<String> selectors;

    private record Macros(Set<String> names) {}

    Includers(GlslDocument document) {
        this.document = document;
        graph = document.workspace().includes();
    }

    private List<URI> roots() {
        boolean isHeader =
                document.plannedUnits().stream().anyMatch(unit -> unit.plan().isStandIn());
        return isHeader ? graph.shadersWith(document.uri()) : List.of();
    }

    /** The macros that a shader's own lines define or undefine. */
    static Set<String> macrosOf(Text root) {
        return root.derive(
                        Macros.class,
                        previous -> new Macros(DirectiveTree.of(root).lines().stream()
                                .map(line -> line.directive().macro())
                                .filter(Objects::nonNull)
                                .collect(Collectors.toSet())))
                .names();
    }

    /** A unit's configurations that do not turn it into another of them. The search remembers its answers. */
    Knobs.Intended intended(Unit unit) {
        return intended.computeIfAbsent(unit, key -> unit.knobs().intended(macro -> !select(macro)));
    }

    /** Whether some of them define a macro and others do not, so that it tells them apart. */
    private boolean select(String macro) {
        if (selectors == null) {
            Map<String, Integer> counts = new HashMap<>();
            List<URI> roots = roots();
            for (URI root : roots) {
                Text text = Objects.requireNonNullElse(document.workspace().text(root), Text.of(""));
                macrosOf(text).forEach(name -> counts.merge(name, 1, Integer::sum));
            }
            counts.values().removeIf(count -> count == roots.size());
            selectors = counts.keySet();
        }
        return selectors.contains(macro);
    }

    /** Whether a file that only they read has a word. */
    boolean mayDeclare(String word, Unit unit) {
        return files().anyMatch(file -> !unit.knobs().files().contains(file) && graph.mentions(file, word));
    }

    /** Whether they and their headers have more lines than this, each file counted once. */
    boolean areLongerThan(int lines) {
        int[] sum = {0};
        return files().flatMap(file -> Stream.ofNullable(document.workspace().text(file)))
                .mapToInt(text -> sum[0] += text.lineCount())
                .anyMatch(soFar -> soFar > lines);
    }

    private Stream<URI> files() {
        return roots().stream()
                .flatMap(root -> Stream.concat(Stream.of(root), graph.reachedFrom(root).stream()))
                .distinct();
    }
}
