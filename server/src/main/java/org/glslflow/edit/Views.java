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
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;

/**
 * The compilations of a document's text. A line may be compiled in several units, or twice in one if its file is included twice,
 * and a change to it stands only if each of them proposes it.
 */
final class Views {
    private final GlslDocument document;
    private final List<View> views = new ArrayList<>();

    private record View(Unit unit, int index, Range range) {}

    private Views(GlslDocument document) {
        this.document = document;
    }

    static Views of(GlslDocument document) {
        Views all = new Views(document);
        for (Unit unit : document.units()) {
            for (int i = 0; i < unit.items().size(); i++) {
                all.add(unit, i);
            }
        }
        return all;
    }

    /** Those of the declaration at a position. */
    static Views at(GlslDocument document, Position position) {
        Views some = new Views(document);
        for (Unit unit : document.units()) {
            if (!unit.hasRoot(document.uri())) {
                for (int i = 0; i < unit.items().size(); i++) {
                    some.add(unit, i);
                }
            } else if (unit.covers(document.uri(), position) && unit.indexBefore(document.uri(), position) >= 0) {
                some.add(unit, unit.indexBefore(document.uri(), position));
            }
        }
        some.views.removeIf(view -> !view.range.touches(position));
        return some;
    }

    private void add(Unit unit, int index) {
        Item item = unit.items().get(index);
        if (item.declared().hasBody()) {
            Location first = unit.locate(item.chunk().span(Origin.token(0)));
            Location last = unit.locate(
                    item.chunk().span(Origin.token(item.chunk().tokens().size() - 1)));
            if (first.uri().equals(document.uri()) && last.uri().equals(document.uri())) {
                views.add(new View(
                        unit,
                        index,
                        new Range(first.range().start(), last.range().end())));
            }
        }
    }

    /** The changes that all compilations of their text agree on. */
    List<Change> agreed(Function<Passage, List<Change>> proposer) {
        views.sort(Comparator.comparing(view -> view.range.start()));
        List<Change> agreed = new ArrayList<>();
        for (int start = 0, end = 0; start < views.size(); start = end) {
            for (Position reach = views.get(start).range.end();
                    end < views.size()
                            && (end == start || views.get(end).range.start().isBefore(reach));
                    end++) {
                reach = Collections.max(List.of(reach, views.get(end).range.end()));
            }
            agreed.addAll(agreedAmong(views.subList(start, end), proposer));
        }
        return agreed;
    }

    private Set<Change> agreedAmong(List<View> overlapping, Function<Passage, List<Change>> proposer) {
        List<Set<Change>> proposals = new ArrayList<>();
        Set<Change> agreed = new LinkedHashSet<>();
        for (View view : overlapping) {
            Passage passage = Passage.of(document, view.unit, view.index);
            List<Change> proposed = passage == null ? List.of() : proposer.apply(passage);
            proposals.add(new HashSet<>(proposed));
            agreed.addAll(proposed);
        }
        for (int i = 0; i < overlapping.size(); i++) {
            View view = overlapping.get(i);
            Set<Change> proposed = proposals.get(i);
            agreed.removeIf(change -> !proposed.contains(change) && compiles(view, change));
        }
        return agreed;
    }

    private boolean compiles(View view, Change change) {
        return change.edits().stream()
                .map(edit -> edit.range().start())
                .anyMatch(
                        at -> view.range.touches(at) && view.unit.preprocessed().isActive(document.uri(), at));
    }
}
