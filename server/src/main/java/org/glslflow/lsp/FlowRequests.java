package org.glslflow.lsp;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glslflow.ide.api.Focus;
import org.glslflow.ide.view.Trace;
import org.glslflow.ide.view.Views;
import org.glslflow.rewrite.Pass;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** The requests behind "Trace value" and the side views. Each answers null outside a function. */
final class FlowRequests {
    private final Documents documents;

    FlowRequests(Documents documents) {
        this.documents = documents;
    }

    @Nullable
    Map<String, Object> trace(Query query, InspectedPixel pixel) {
        Range range = query.range("range");
        Focus focus = query.features().focus(range.start());
        if (focus == null) {
            return null;
        }
        Position end = range.end();
        Focus last = end.equals(range.start())
                ? null
                : query.features().focus(new Position(end.line(), Math.max(0, end.column() - 1)));
        Trace trace = Trace.of(focus, last == null ? focus.token() : last.token(), query.checkpoint());
        return trace == null
                ? null
                : Map.of("sources", direction(trace.sources(), pixel), "effects", direction(trace.effects(), pixel));
    }

    private Map<String, Object> direction(Trace.Direction direction, InspectedPixel pixel) {
        return Map.of(
                "complete",
                direction.isComplete(),
                "steps",
                Wire.each(
                        direction.steps(),
                        step -> Map.of(
                                "label",
                                pixel.withValue(step.label(), step.location()),
                                "role",
                                lowerCase(step.role()),
                                "function",
                                step.function(),
                                "location",
                                documents.location(step.location()),
                                "next",
                                step.next())));
    }

    @Nullable
    Map<String, Object> ssa(Query query) {
        return view(query, views -> Map.of("rows", rows(views.ssa())));
    }

    @Nullable
    Map<String, Object> graph(Query query) {
        return view(
                query,
                views -> Map.of(
                        "nodes",
                        Wire.each(
                                views.graph(),
                                node -> Map.of(
                                        "phis",
                                        rows(node.phis()),
                                        "rows",
                                        rows(node.rows()),
                                        "edges",
                                        Wire.each(
                                                node.links(),
                                                link -> Map.of(
                                                        "target",
                                                        link.target(),
                                                        "label",
                                                        link.label(),
                                                        "back",
                                                        link.isBack()))))));
    }

    @Nullable
    Map<String, Object> optimized(Query query) {
        List<String> names = query.params().list("passes", String[].class);
        List<Pass> passes = Stream.of(Pass.values())
                .filter(pass -> !query.params().has("passes") || names.contains(pass.title))
                .toList();
        return view(query, views -> {
            Views.Diff diff = views.optimized(passes, query.params().isTrue("mesa"));
            return Map.of(
                    "rows",
                    rows(diff.rows()),
                    "passes",
                    Wire.each(
                            List.of(Pass.values()),
                            pass -> Map.of(
                                    "name",
                                    pass.title,
                                    "enabled",
                                    passes.contains(pass),
                                    "rewrites",
                                    diff.statistics().getOrDefault(pass, 0))));
        });
    }

    private static @Nullable Map<String, Object> view(Query query, Function<Views, Map<String, Object>> content) {
        Focus focus = query.features().focus(query.position());
        if (focus == null || focus.global() != null) {
            return null;
        }
        Map<String, Object> answer = new LinkedHashMap<>(content.apply(new Views(focus)));
        answer.put("function", focus.routine().name());
        return answer;
    }

    private List<Map<String, Object>> rows(List<Views.Row> rows) {
        return Wire.each(rows, row -> {
            Map<String, Object> json = new LinkedHashMap<>(Map.of("text", row.text()));
            if (row.source() != null) {
                json.put("source", documents.location(row.source()));
            }
            if (row.change() != Views.Change.SAME) {
                json.put("change", lowerCase(row.change()));
            }
            return json;
        });
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
