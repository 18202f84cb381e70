package org.glslflow.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.unit.Item;
import org.glslflow.origin.Origin;
import org.glslflow.source.SourceFunction;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;

/**
 * The compilations of a document's text. A line may be compiled in several units, or twice in one if its file is included twice,
 * and a change to it stands only if each of them proposes it.
 */
public final class Compilations {
    private final GlslDocument document;
    private final List<Compilation> compilations = new ArrayList<>();

    private record Compilation(Unit unit, int index, Range range) {}

    private Compilations(GlslDocument document) {
        this.document = document;
    }

    public static Compilations of(GlslDocument document) {
        Compilations all = new Compilations(document);
        for (Unit unit : document.units()) {
            for (int i = 0; i < unit.items().size(); i++) {
                all.add(unit, i);
            }
        }
        return all;
    }

    /** Those of the declaration at a position. */
    public static Compilations at(GlslDocument document, Position position) {
        Compilations some = new Compilations(document);
        for (Unit unit : document.units()) {
            if (!unit.hasRoot(document.uri())) {
                for (int i = 0; i < unit.items().size(); i++) {
                    some.add(unit, i);
                }
            } else if (unit.covers(document.uri(), position) && unit.indexBefore(document.uri(), position) >= 0) {
                some.add(unit, unit.indexBefore(document.uri(), position));
            }
        }
        some.compilations.removeIf(compilation -> !compilation.range.touches(position));
        return some;
    }

    private void add(Unit unit, int index) {
        Item item = unit.items().get(index);
        if (item.declared().hasBody()) {
            Location first = unit.locate(item.chunk().span(Origin.token(0)));
            Location last = unit.locate(
                    item.chunk().span(Origin.token(item.chunk().tokens().size() - 1)));
            if (first.uri().equals(document.uri()) && last.uri().equals(document.uri())) {
                compilations.add(new Compilation(
                        unit,
                        index,
                        new Range(first.range().start(), last.range().end())));
            }
        }
    }

    /** The changes that all compilations of their text agree on. */
    public List<Change> agreed(Function<SourceFunction, List<Change>> proposer) {
        compilations.sort(Comparator.comparing(compilation -> compilation.range.start()));
        List<Change> agreed = new ArrayList<>();
        for (int start = 0, end = 0; start < compilations.size(); start = end) {
            for (Position reach = compilations.get(start).range.end();
                    end < compilations.size()
                            && (end == start
                                    || compilations.get(end).range.start().isBefore(reach));
                    end++) {
                reach = Collections.max(
                        List.of(reach, compilations.get(end).range.end()));
            }
            agreed.addAll(agreedAmong(compilations.subList(start, end), proposer));
        }
        return agreed;
    }

    private Set<Change> agreedAmong(List<Compilation> overlapping, Function<SourceFunction, List<Change>> proposer) {
        List<Set<Change>> proposals = new ArrayList<>();
        Set<Change> agreed = new LinkedHashSet<>();
        for (Compilation compilation : overlapping) {
            SourceFunction function = SourceFunction.of(document, compilation.unit, compilation.index);
            List<Change> proposed = function == null ? List.of() : proposer.apply(function);
            proposals.add(new HashSet<>(proposed));
            agreed.addAll(proposed);
        }
        for (int i = 0; i < overlapping.size(); i++) {
            Compilation compilation = overlapping.get(i);
            Set<Change> proposed = proposals.get(i);
            agreed.removeIf(change -> !proposed.contains(change) && compiles(compilation, change));
        }
        return agreed;
    }

    private boolean compiles(Compilation compilation, Change change) {
        return change.edits().stream()
                .map(edit -> edit.range().start())
                .anyMatch(at -> compilation.range.touches(at)
                        && compilation.unit.preprocessed().isActive(document.uri(), at));
    }
}
