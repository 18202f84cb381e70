package org.glslflow.findings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * What compiling a snapshot's other configurations has shown: which reports hold in all of them, and which mistakes are in
 * inactive code. Until that work is done, the last snapshot's results stand in, so a keystroke does not wait for it.
 */
final class OtherConfigurations {
    /** What identifies a report from one snapshot to the next. */
    private record Likeness(String code, String message, String line) {}

    private record Key(String code, Location location) {}

    /** Up to this many lines, headers included, compiling another configuration is too quick to put off. */
    private static final int FEW_LINES = 2_000;

    private final Text text;
    private final boolean isUnedited;
    private final Map<Key, Boolean> verdicts = new HashMap<>();
    private final Map<Likeness, Boolean> earlierVerdicts;
    private final Map<Likeness, Boolean> verdictsInUse = new HashMap<>();
    private final InactiveErrors search = new InactiveErrors();
    private final OtherIncluders otherIncluders = new OtherIncluders();
    private List<Finding> mistakes;
    private boolean areMistakesCurrent;

    static OtherConfigurations of(GlslDocument document) {
        return document.derive(
                OtherConfigurations.class, previous -> new OtherConfigurations(document.text(), previous));
    }

    private OtherConfigurations(Text text, @Nullable OtherConfigurations previous) {
        this.text = text;
        isUnedited = previous == null || previous.text == text;
        earlierVerdicts = previous == null
                ? Map.of()
                : previous.verdictsInUse.isEmpty() ? previous.earlierVerdicts : previous.verdictsInUse;
        mistakes = previous == null || previous.mistakes.isEmpty()
                ? List.of()
                : moved(previous.mistakes, text.changeSince(previous.text));
    }

    /** The findings outside the changed lines, where they now are. */
    private static List<Finding> moved(List<Finding> findings, Text.Change change) {
        List<Finding> moved = new ArrayList<>();
        for (Finding each : findings) {
            Range range = each.location().range();
            boolean isAfter = range.start().line() >= change.oldEnd();
            if (isAfter || range.end().line() < change.start()) {
                Range now = range.shifted(isAfter ? change.newEnd() - change.oldEnd() : 0);
                moved.add(new Finding(
                        each.code(),
                        each.severity(),
                        each.message(),
                        new Location(each.location().uri(), now)));
            }
        }
        return moved;
    }

    /** Whether any file of a document's units has a conditional group. */
    static boolean exist(GlslDocument document) {
        return sources(document)
                .anyMatch(text -> !DirectiveTree.of(text).branches().isEmpty());
    }

    private static boolean areQuick(GlslDocument document) {
        return sources(document).distinct().mapToInt(Text::lineCount).sum() <= FEW_LINES || !exist(document);
    }

    /** A header's first includer may be short, though the others are not. */
    private static boolean areQuickWithOtherIncluders(GlslDocument document) {
        return areQuick(document) && !(exist(document) && new Includers(document).areLongerThan(FEW_LINES));
    }

    private static Stream<Text> sources(GlslDocument document) {
        return document.plannedUnits().stream()
                .flatMap(unit -> unit.preprocessed().sources().values().stream())
                .map(Source::text);
    }

    /** Whether a report holds in every configuration. A new one that would keep the others waiting is held back. */
    boolean holds(GlslDocument document, Finding report, boolean mayBeEarlier, BooleanSupplier test) {
        Key key = new Key(report.code(), report.location());
        Likeness likeness = new Likeness(
                report.code(),
                report.message(),
                text.lineWithEnd(report.location().range().start().line()));
        Boolean verdict = verdicts.get(key);
        if (verdict == null && mayBeEarlier) {
            verdict = earlierVerdicts.get(likeness);
            if (verdict == null && !areQuick(document)) {
                return false;
            }
        }
        if (verdict == null) {
            verdict = test.getAsBoolean();
            verdicts.put(key, verdict);
        }
        verdictsInUse.put(likeness, verdict);
        return verdict;
    }

    /** Whether they add a finding or take one away. */
    boolean hasResults() {
        return !mistakes.isEmpty() || verdictsInUse.containsValue(false);
    }

    List<Finding> mistakes(GlslDocument document, boolean mayBeEarlier, Runnable checkpoint) {
        if (!areMistakesCurrent && (!mayBeEarlier || (isUnedited && areQuickWithOtherIncluders(document)))) {
            Includers includers = new Includers(document);
            List<Finding> all = new ArrayList<>(search.run(document, includers, line -> true, checkpoint));
            all.addAll(otherIncluders.run(document, includers, checkpoint));
            mistakes = all;
            areMistakesCurrent = true;
        }
        return areMistakesCurrent
                ? mistakes
                : mistakes.stream()
                        .filter(each -> !InactiveBranches.isActive(each.location(), InactiveBranches.unitsOf(document)))
                        .toList();
    }
}
