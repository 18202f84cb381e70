package org.glslflow.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.glslflow.analysis.DeadCode;
import org.glslflow.edit.Change;
import org.glslflow.edit.Draft;
import org.glslflow.edit.Fix;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.source.Selection;
import org.glslflow.source.SourceFunction;
import org.glslflow.text.Position;
import org.glslflow.text.Range;

/**
 * Removes a variable that is never read, with its assignments.
 *
 * <pre>
 * float spare = i++; spare *= 2.0;   becomes   i++;
 * </pre>
 */
record RemoveUnusedVariable(Supplier<Set<Position>> reported) implements Assist.Bulk {
    @Override
    public List<Change> at(SourceFunction function, Selection cursor) {
        List<Change> changes = new ArrayList<>();
        for (DeadCode.UnusedVariable unused : DeadCode.of(function.facts()).variables()) {
            Range range = function.shown(unused.declaration().origin());
            if (range != null && range.touches(cursor.selection())) {
                changes.addAll(remove(function, unused));
            }
        }
        return changes;
    }

    /** Deleting a declaration that hides an outer variable would also delete the evidence of a likely bug. */
    @Override
    public List<Change> everywhere(SourceFunction function) {
        List<Change> changes = new ArrayList<>();
        for (DeadCode.UnusedVariable unused : DeadCode.of(function.facts()).variables()) {
            Declarator declarator =
                    function.syntax().declarator(unused.declaration().origin().start());
            if (declarator != null && AssignToOuter.hidden(function, declarator) == null) {
                changes.addAll(remove(function, unused));
            }
        }
        return changes;
    }

    private List<Change> remove(SourceFunction function, DeadCode.UnusedVariable unused) {
        Range range = function.shown(unused.declaration().origin());
        if (range == null || !reported.get().contains(range.start())) {
            return List.of();
        }
        Draft draft = new Draft(function);
        new Removal(function, draft).variable(unused.declaration(), unused.assignments(), Set.of());
        String name = unused.declaration().variable().name();
        return draft.finish("Remove unused variable `" + name + "`", Fix.Kind.QUICK_FIX, name);
    }
}
