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
import org.glslflow.ir.Variable;
import org.glslflow.source.Selection;
import org.glslflow.source.SourceFunction;
import org.glslflow.text.Position;
import org.glslflow.text.Range;

/**
 * Removes an assignment whose value is never read.
 *
 * <pre>
 * vec4 c = texture(image, uv); n = i++;   becomes   vec4 c; i++;
 * </pre>
 */
record RemoveDeadAssignment(Supplier<Set<Position>> reported) implements Assist.Bulk {
    @Override
    public List<Change> at(SourceFunction function, Selection cursor) {
        List<Change> changes = new ArrayList<>();
        for (DeadCode.DeadAssignment dead : DeadCode.of(function.facts()).assignments()) {
            Range range = function.shown(dead.statement().origin());
            if (range != null && range.touches(cursor.selection())) {
                changes.addAll(remove(function, dead));
            }
        }
        return changes;
    }

    /** The initialiser of a variable that hides another may be an assignment gone wrong, and is left to the author. */
    @Override
    public List<Change> everywhere(SourceFunction function) {
        List<Change> changes = new ArrayList<>();
        for (DeadCode.DeadAssignment dead : DeadCode.of(function.facts()).assignments()) {
            if (!(function.syntax().at(dead.statement().origin()) instanceof Declarator declarator
                    && AssignToOuter.hidden(function, declarator) != null)) {
                changes.addAll(remove(function, dead));
            }
        }
        return changes;
    }

    private List<Change> remove(SourceFunction function, DeadCode.DeadAssignment dead) {
        Range range = function.shown(dead.statement().origin());
        if (range == null || !reported.get().contains(range.start())) {
            return List.of();
        }
        Draft draft = new Draft(function);
        new Removal(function, draft).assignment(dead.statement());
        return draft.finish(
                "Remove dead assignment",
                Fix.Kind.QUICK_FIX,
                ((Variable) dead.target().root()).name());
    }
}
