package org.glslflow.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.unit.Item;
import org.glslflow.glsl.unit.Overlap;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** Edits that were tried on a scratch snapshot and gave it no new error, with that snapshot. */
public record CheckedEdits(List<TextEdit> edits, GlslDocument result) {
    /** {@code changes} are apart. Gives null if they fail. */
    public static @Nullable CheckedEdits of(GlslDocument document, List<Change> changes) {
        List<TextEdit> edits = new ArrayList<>();
        changes.forEach(change -> edits.addAll(change.edits()));
        edits.sort(Draft.IN_ORDER);
        Text before = document.text();
        List<TextEdit> tidied = Whitespace.tidied(edits, before);
        Text after = before.edited(tidied);
        boolean movesLines = after.lineCount() != before.lineCount();
        List<Unit> units = document.units();
        // A snapshot starts from what its predecessor has worked out.
        units.forEach(Unit::checked);
        GlslDocument result = document.withText(after);
        List<Unit> newUnits = result.units();
        for (int i = 0; i < units.size(); i++) {
            if (newUnits.size() != units.size() || isWorse(newUnits.get(i), units.get(i), movesLines)) {
                return null;
            }
        }
        return new CheckedEdits(tidied, result);
    }

    /** Errors that a fragment's host may cure count too: a name that an edit leaves undeclared is not the host's. */
    private static boolean isWorse(Unit now, Unit before, boolean movesLines) {
        Overlap same = now.checked().sharedWith(before.checked());
        return !errors(before, same).containsAll(errors(now, same))
                || (movesLines && changed(now, same).stream().anyMatch(CheckedEdits::readsLineNumber));
    }

    private static List<Item> changed(Unit unit, Overlap same) {
        return unit.items().subList(same.head(), unit.items().size() - same.tail());
    }

    private static boolean readsLineNumber(Item item) {
        return item.chunk().tokens().stream()
                .anyMatch(token ->
                        token.expansion() != null && token.expansion().name().is("__LINE__"));
    }

    private static Set<String> errors(Unit unit, Overlap same) {
        List<Problem> problems = new ArrayList<>(unit.preprocessed().problems());
        changed(unit, same).forEach(item -> problems.addAll(item.problems()));
        return problems.stream()
                .filter(problem -> problem.kind().severity() == Severity.ERROR)
                .map(Problem::text)
                .collect(Collectors.toSet());
    }
}
