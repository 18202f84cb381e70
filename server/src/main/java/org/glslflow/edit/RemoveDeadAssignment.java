package org.glslflow.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.glslflow.analysis.DeadCode;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.ir.Variable;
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
    public List<Change> at(SourceFunction passage, Selection cursor) {
        List<Change> changes = new ArrayList<>();
        for (DeadCode.DeadAssignment dead : DeadCode.of(passage.facts()).assignments()) {
            Range range = passage.shown(dead.statement().origin());
            if (range != null && range.touches(cursor.selection())) {
                changes.addAll(remove(passage, dead));
            }
        }
        return changes;
    }

    /** The initialiser of a variable that hides another may be an assignment gone wrong, and is left to the author. */
    @Override
    public List<Change> everywhere(SourceFunction passage) {
        List<Change> changes = new ArrayList<>();
        for (DeadCode.DeadAssignment dead : DeadCode.of(passage.facts()).assignments()) {
            if (!(passage.syntax().at(dead.statement().origin()) instanceof Declarator declarator
                    && AssignToOuter.hidden(passage, declarator) != null)) {
                changes.addAll(remove(passage, dead));
            }
        }
        return changes;
    }

    private List<Change> remove(SourceFunction passage, DeadCode.DeadAssignment dead) {
        Range range = passage.shown(dead.statement().origin());
        if (range == null || !reported.get().contains(range.start())) {
            return List.of();
        }
        Draft draft = new Draft(passage);
        new Removal(passage, draft).assignment(dead.statement());
        return draft.finish(
                "Remove dead assignment",
                Fix.Kind.QUICK_FIX,
                ((Variable) dead.target().root()).name());
    }
}
