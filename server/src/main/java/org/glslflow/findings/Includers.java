package org.glslflow.findings;

import java.net.URI;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.text.Text;
import org.glslflow.workspace.IncludeGraph;
import org.jspecify.annotations.Nullable;

/** The other shaders that include a header, for which its other branches may be meant. */
final class Includers {
    private final GlslDocument document;
    private final IncludeGraph graph;
    private @Nullable Set<String> selectors;

    Includers(GlslDocument document) {
        this.document = document;
        graph = document.workspace().includes();
    }

    private List<URI> roots() {
        boolean isHeader =
                document.plannedUnits().stream().anyMatch(unit -> unit.plan().isStandIn());
        return isHeader ? graph.shadersWith(document.uri()) : List.of();
    }

    /** Whether some of them define a macro and others do not, so that it tells them apart. */
    boolean select(String macro) {
        if (selectors == null) {
            Map<String, Integer> counts = new HashMap<>();
            List<URI> roots = roots();
            for (URI root : roots) {
                Text text = Objects.requireNonNullElse(document.workspace().text(root), Text.of(""));
                DirectiveTree.of(text).lines().stream()
                        .map(line -> line.directive().macro())
                        .filter(Objects::nonNull)
                        .distinct()
                        .forEach(name -> counts.merge(name, 1, Integer::sum));
            }
            counts.values().removeIf(count -> count == roots.size());
            selectors = counts.keySet();
        }
        return selectors.contains(macro);
    }

    /** Whether a file that only they read has a word. */
    boolean mayDeclare(String word, Unit unit) {
        Set<URI> files = new HashSet<>(roots());
        roots().forEach(root -> files.addAll(graph.reachedFrom(root)));
        files.removeAll(unit.knobs().files());
        return files.stream().anyMatch(file -> graph.mentions(file, word));
    }
}
