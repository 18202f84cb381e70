package org.glslflow.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.unit.Item;
import org.glslflow.origin.Origin;
import org.glslflow.source.SourceFunction;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;

/**
 * The compilations of a document's text. A line may be compiled in several units, twice in one if its file is included twice,
 * and in each under several settings of the knobs. An assist looks at one compilation and need not guess at the others, since
 * its change stands only if each of them proposes it too.
 */
public final class Compilations {
    private final GlslDocument document;
    private final Function<SourceFunction, List<Change>> proposer;
    private final Verdicts verdicts;
    private final Runnable checkpoint;
    private final Map<Unit, List<Compilation>> byUnit = new HashMap<>();
    /** Each change is listed under each of its edits. */
    private final Map<Question, Map<TextEdit, List<Change>>> proposals = new HashMap<>();

    /** A function, by its index among a unit's items. */
    private record Compilation(Unit unit, int index, Range range) {}

    private record Question(Compilation compilation, boolean ignoresInactive) {}

    /** What other configurations have said of one proposer's changes to one snapshot. A search that gave way goes on from these. */
    public static final class Verdicts {
        private record Key(int unit, Configuration settings, List<TextEdit> edits, boolean isExact) {}

        private final Map<Key, Boolean> known = new HashMap<>();
    }

    public Compilations(
            GlslDocument document,
            Function<SourceFunction, List<Change>> proposer,
            Verdicts verdicts,
            Runnable checkpoint) {
        this.verdicts = verdicts;
        this.document = document;
        this.proposer = proposer;
        this.checkpoint = checkpoint;
    }

    /** The changes to any function that all its compilations agree on. */
    public List<Change> agreedEverywhere() {
        return agreed(this::all);
    }

    /** Those to the function at a position. */
    public List<Change> agreedAt(Position position) {
        return agreed(unit -> at(unit, position));
    }

    private List<Change> agreed(Function<Unit, List<Compilation>> chosen) {
        Set<Change> changes = new LinkedHashSet<>();
        List<Unit> units = document.units();
        for (Unit unit : units) {
            checkpoint.run();
            for (Compilation compilation : chosen.apply(unit)) {
                checkpoint.run();
                changes.addAll(propose(new Question(compilation, false)));
            }
        }
        if (changes.isEmpty()) {
            return List.of();
        }
        IdentityHashMap<Change, Change> choices = new IdentityHashMap<>();
        for (List<Change> group : KnobCombinations.grouped(changes, units.get(0), document.uri(), checkpoint)) {
            for (Change change : group) {
                change.choices()
                        .filter(choice -> units.stream().allMatch(unit -> holdsAsWritten(choice, unit))
                                && document.plannedUnits().stream().allMatch(unit -> holdsUnderKnobs(choice, unit)))
                        .findFirst()
                        .ifPresent(choice -> choices.put(change, choice));
            }
            // These would keep every configuration alive.
            byUnit.keySet().retainAll(units);
            proposals.keySet().removeIf(question -> !units.contains(question.compilation.unit));
        }
        Map<List<Object>, Change> agreed = new LinkedHashMap<>();
        changes.stream()
                .flatMap(change -> Stream.ofNullable(choices.get(change)))
                .forEach(choice -> agreed.putIfAbsent(List.of(choice.title(), choice.edits()), choice));
        return List.copyOf(agreed.values());
    }

    private boolean holdsAsWritten(Change change, Unit unit) {
        List<TextEdit> seen = activeEdits(change, unit);
        return seen.isEmpty()
                || at(unit, start(seen)).stream().allMatch(compilation -> proposes(compilation, false, seen));
    }

    private boolean holdsUnderKnobs(Change change, Unit unit) {
        KnobCombinations others = KnobCombinations.of(unit, document.uri(), change);
        int index = document.plannedUnits().indexOf(unit);
        return others != null
                && others.all().stream()
                        .allMatch(settings -> verdicts.known.computeIfAbsent(
                                new Verdicts.Key(index, settings, change.edits(), others.areExact()),
                                key -> holdsIn(change, unit.under(settings), key.isExact)));
    }

    private boolean holdsIn(Change change, Unit other, boolean isExact) {
        checkpoint.run();
        List<TextEdit> seen = activeEdits(change, other);
        if (seen.isEmpty()) {
            return true;
        }
        List<Compilation> compilations = at(other, start(seen));
        return !compilations.isEmpty()
                && compilations.stream()
                        .allMatch(compilation -> proposes(compilation, false, seen)
                                // With errors it computes nothing that could change.
                                || (isExact
                                        && (other.hasError(other.items()
                                                        .get(compilation.index)
                                                        .problems())
                                                || proposes(compilation, true, seen))));
    }

    /** The rest are in text that this unit skips. */
    private List<TextEdit> activeEdits(Change change, Unit unit) {
        return change.edits().stream()
                .filter(edit -> unit.isActive(document.uri(), edit.range().start()))
                .toList();
    }

    private static Position start(List<TextEdit> edits) {
        return edits.get(0).range().start();
    }

    private boolean proposes(Compilation compilation, boolean ignoresInactive, List<TextEdit> edits) {
        Question question = new Question(compilation, ignoresInactive);
        if (!proposals.containsKey(question)) {
            propose(question);
        }
        return Objects.requireNonNull(proposals.get(question)).getOrDefault(edits.get(0), List.of()).stream()
                .anyMatch(change -> change.allows(edits));
    }

    private List<Change> propose(Question question) {
        SourceFunction function = SourceFunction.of(
                document, question.compilation.unit, question.compilation.index, question.ignoresInactive);
        List<Change> changes = function == null ? List.of() : proposer.apply(function);
        Map<TextEdit, List<Change>> byEdit = new HashMap<>();
        changes.stream()
                .flatMap(Change::choices)
                .forEach(change -> change.edits()
                        .forEach(edit -> byEdit.computeIfAbsent(edit, key -> new ArrayList<>(1))
                                .add(change)));
        proposals.put(question, byEdit);
        return changes;
    }

    private List<Compilation> at(Unit unit, Position position) {
        Stream<Compilation> candidates = !unit.hasRoot(document.uri())
                ? all(unit).stream()
                : unit.covers(document.uri(), position)
                        ? compilation(unit, unit.indexBefore(document.uri(), position))
                        : Stream.empty();
        return candidates
                .filter(compilation -> compilation.range.touches(position))
                .toList();
    }

    private List<Compilation> all(Unit unit) {
        return byUnit.computeIfAbsent(
                unit,
                key -> IntStream.range(0, unit.items().size())
                        .boxed()
                        .flatMap(index -> compilation(unit, index))
                        .toList());
    }

    /** None unless the item has statements, and begins and ends in this document. */
    private Stream<Compilation> compilation(Unit unit, int index) {
        Item item = index < 0 ? null : unit.items().get(index);
        if (item == null || !item.declared().hasBody()) {
            return Stream.empty();
        }
        Location first = unit.locate(item.chunk().span(Origin.token(0)));
        Location last =
                unit.locate(item.chunk().span(Origin.token(item.chunk().tokens().size() - 1)));
        return first.uri().equals(document.uri()) && last.uri().equals(document.uri())
                ? Stream.of(new Compilation(
                        unit,
                        index,
                        new Range(first.range().start(), last.range().end())))
                : Stream.empty();
    }
}
