package org.glslflow.ide.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.glslflow.analysis.ActiveConfiguration;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.Focus;
import org.glslflow.ide.api.Optimized;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Type;
import org.glslflow.mesa.GlslIrPrinter;
import org.glslflow.origin.Origin;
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
        if (unit == null || item == null) {
            return null;
        }
        int token = new TokenPositions(unit, item, document.uri()).at(position);
        Routine function = item.routine();
        Focus.Global global = function == null ? globalAt(item, token) : null;
        if (function == null && global == null) {
            return null;
        }
        Map<Callee.Signature, Item> declarations = new HashMap<>();
        Routine routine = function != null ? function : initializer(item);
        declarations.put(routine.signature(), item);
        return new Focus(
                unit.program(),
                routine,
                token,
                signature -> new ItemSourceMap(
                        unit,
                        declarations.computeIfAbsent(
                                signature,
                                key -> Objects.requireNonNullElse(unit.checked().definition(key), item))),
                () -> unit.items().stream()
                        .filter(each ->
                                each.signature() != null && unit.checked().definition(each.signature()) == each)
                        .map(Item::routine)
                        .toList(),
                () -> initializers(unit, declarations),
                global);
    }

    private static List<Routine> initializers(Unit unit, Map<Callee.Signature, Item> declarations) {
        List<Routine> routines = new ArrayList<>();
        for (Item item : unit.items()) {
            Routine routine = item.declared().initializers().isEmpty() ? null : initializer(item);
            if (routine != null && !routine.body().isEmpty()) {
                declarations.put(routine.signature(), item);
                routines.add(routine);
            }
        }
        return routines;
    }

    /** It is named after the first thing that the item declares, which no function can be. */
    private static Routine initializer(Item item) {
        String name =
                item.declared().symbols().stream().map(Symbol::name).findFirst().orElse("");
        return new Routine(
                new Callee.Signature(name, List.of()),
                Type.VOID,
                List.of(),
                item.initializers(),
                Routine.Role.ORDINARY,
                Origin.token(0));
    }

    private static Focus.@Nullable Global globalAt(Item item, int token) {
        Occurrence occurrence = item.declared().names().occurrenceAt(token);
        Symbol symbol = occurrence == null ? null : occurrence.symbol();
        if (symbol instanceof VariableSymbol named
                && !named.variable().storage().isParameter()) {
            return new Focus.Global(named.name(), place -> place.root() == named.variable());
        } else if (symbol instanceof FieldSymbol member) {
            Set<Place.Root> blocks = item.declared().symbols().stream()
                    .filter(VariableSymbol.class::isInstance)
                    .map(each -> ((VariableSymbol) each).variable())
                    .collect(Collectors.toSet());
            return new Focus.Global(
                    member.name(), place -> blocks.contains(place.root()) && mayBeIn(place, member.name()));
        }
        return null;
    }

    private static boolean mayBeIn(Place place, String member) {
        return place.path().stream()
                .filter(Place.Field.class::isInstance)
                .findFirst()
                .map(field -> ((Place.Field) field).name().equals(member))
                .orElse(true);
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
