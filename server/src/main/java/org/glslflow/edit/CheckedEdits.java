package org.glslflow.edit;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.unit.Item;
import org.glslflow.glsl.unit.Overlap;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.text.Position;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** Edits that were tried on a scratch snapshot and gave it no new error in any configuration, with that snapshot. */
public record CheckedEdits(List<TextEdit> edits, GlslDocument result) {
    /** {@code changes} are apart. Gives null if they fail. */
    public static @Nullable CheckedEdits of(GlslDocument document, List<Change> changes, Runnable checkpoint) {
        List<TextEdit> edits = new ArrayList<>();
        changes.forEach(change -> edits.addAll(change.edits()));
        edits.sort(Draft.IN_ORDER);
        Text before = document.text();
        List<TextEdit> tidied = Whitespace.tidied(edits, before);
        Text after = before.edited(tidied);
        if (movesLines(tidied)
                && readsLineNumbers(document, tidied.get(0).range().start().line())) {
            return null;
        }
        List<Unit> units = document.plannedUnits();
        // A snapshot starts from what its predecessor has worked out.
        units.forEach(Unit::checked);
        GlslDocument result = document.withText(after);
        List<Unit> newUnits = result.plannedUnits();
        for (int i = 0; i < units.size(); i++) {
            checkpoint.run();
            if (newUnits.size() != units.size()
                    || isWorse(newUnits.get(i), units.get(i))
                    || isWorseUnderKnobs(newUnits.get(i), units.get(i), document.uri(), changes, checkpoint)) {
                return null;
            }
        }
        return new CheckedEdits(tidied, result);
    }

    private static boolean isWorse(Unit now, Unit before) {
        Overlap same = now.checked().sharedWith(before.checked());
        return !errors(before, same).containsAll(errors(now, same));
    }

    /** Edits stay inside functions, so each keeps its index. A function that had errors before is not made worse. */
    private static boolean isWorseUnderKnobs(
            Unit now, Unit before, URI file, List<Change> changes, Runnable checkpoint) {
        List<Change> inGroups = KnobCombinations.grouped(changes, before, file, checkpoint).stream()
                .flatMap(List::stream)
                .toList();
        for (Change change : inGroups) {
            Position position = change.edits().get(0).range().start();
            KnobCombinations others = KnobCombinations.of(before, file, change);
            for (Configuration settings : others == null ? Set.<Configuration>of() : others.all()) {
                checkpoint.run();
                Unit old = before.under(settings);
                int index = old.covers(file, position) ? old.indexBefore(file, position) : -1;
                if (index < 0 || old.hasError(old.items().get(index).problems())) {
                    continue;
                }
                List<Item> items = now.under(settings).items();
                if (items.size() == old.items().size()
                        && !errors(old.items().get(index).problems())
                                .containsAll(errors(items.get(index).problems()))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean movesLines(List<TextEdit> edits) {
        return edits.stream()
                .anyMatch(
                        edit -> edit.range().end().line() - edit.range().start().line()
                                != Text.of(edit.text()).lineCount() - 1);
    }

    /** Whether {@code __LINE__} is used from a line on, in any branch; or in a directive, which may bring it there. */
    private static boolean readsLineNumbers(GlslDocument document, int from) {
        Set<URI> files = new HashSet<>(Set.of(document.uri()));
        document.plannedUnits().forEach(unit -> files.addAll(unit.knobs().files()));
        for (URI file : files) {
            boolean isOwn = file.equals(document.uri());
            Text text = isOwn ? document.text() : document.workspace().text(file);
            for (int i = 0; text != null && i < text.lineCount(); i++) {
                if (text.lineWithEnd(i).contains("__LINE__")
                        && ((isOwn && i >= from)
                                || text.line(i).contains("#")
                                || (i > 0 && text.line(i - 1).endsWith("\\")))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Set<String> errors(Unit unit, Overlap same) {
        List<Problem> problems = new ArrayList<>(unit.preprocessed().problems());
        unit.items()
                .subList(same.head(), unit.items().size() - same.tail())
                .forEach(item -> problems.addAll(item.problems()));
        return errors(problems);
    }

    /** Errors that a fragment's host may cure count too: a name that an edit leaves undeclared is not the host's. */
    private static Set<String> errors(List<Problem> problems) {
        return problems.stream()
                .filter(problem -> problem.kind().severity() == Severity.ERROR)
                .map(Problem::text)
                .collect(Collectors.toSet());
    }
}
