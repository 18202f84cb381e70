package org.glslflow.ide.view;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.glslflow.analysis.ActiveConfiguration;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.Focus;
import org.glslflow.ide.api.Optimized;
import org.glslflow.ir.Routine;
import org.glslflow.mesa.GlslIrPrinter;
import org.glslflow.pipeline.Pipeline;
import org.glslflow.rewrite.Pass;
import org.glslflow.source.ItemSourceMap;
import org.glslflow.source.TokenPositions;
import org.glslflow.text.Position;
import org.jspecify.annotations.Nullable;

/** Leads from a GLSL document to its IR. */
public final class GlslFlow {
    private GlslFlow() {}

    public static @Nullable Focus focus(GlslDocument document, Position position) {
        Unit unit = document.unitAt(position);
        Item item = unit == null ? null : unit.itemAt(document.uri(), position);
        Routine routine = item == null ? null : item.routine();
        if (unit == null || item == null || routine == null) {
            return null;
        }
        return new Focus(
                unit.program(),
                routine,
                new TokenPositions(unit, item, document.uri()).at(position),
                new ItemSourceMap(unit, item)::of,
                () -> unit.items().stream()
                        .filter(each ->
                                each.signature() != null && unit.checked().definition(each.signature()) == each)
                        .map(Item::routine)
                        .toList());
    }

    /** Each shader of the document's own, in the active {@code #if} configuration. Null if there is none. */
    public static @Nullable Optimized optimized(GlslDocument document, List<Pass> passes, boolean asSsa) {
        List<Unit> units = document.units().stream()
                .filter(unit -> unit.hasRoot(document.uri()))
                .toList();
        Map<Pass, Integer> statistics = new LinkedHashMap<>();
        StringJoiner text = new StringJoiner("\n");
        for (Unit unit : units) {
            Pipeline.Result result =
                    Pipeline.run(ActiveConfiguration.of(unit.checked().shader()), passes);
            result.statistics().forEach((pass, count) -> statistics.merge(pass, count, Integer::sum));
            text.add(asSsa ? Notation.ssa(result.shader()) : GlslIrPrinter.print(result.shader()));
        }
        return units.isEmpty() ? null : new Optimized(text.toString(), statistics);
    }
}
