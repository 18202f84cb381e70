package org.glslflow.assist;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.analysis.DeadCode;
import org.glslflow.edit.Change;
import org.glslflow.origin.Origin;
import org.glslflow.rewrite.Applier;
import org.glslflow.rewrite.Pass;
import org.glslflow.rewrite.Rewrite;
import org.glslflow.source.Selection;
import org.glslflow.source.SourceFunction;
import org.glslflow.text.Range;

/** Applies rewrites to the source text of one function, each as a change of its own. */
final class SourceRewriter implements Applier {
    private final SourceFunction function;

    SourceRewriter(SourceFunction function) {
        this.function = function;
    }

    @Override
    public boolean canApply(Rewrite rewrite) {
        if (rewrite instanceof Rewrite.ReplaceLoad replace) {
            return PropagateCopy.text(function, replace) != null;
        }
        return !(rewrite instanceof Rewrite.ReplaceByConstant fold) || PropagateConstant.canReplace(function, fold);
    }

    @Override
    public boolean isForAuthor() {
        return true;
    }

    List<Change> at(Pass pass, Selection cursor, ReportedCode reported) {
        List<Rewrite> all = pass.propose(function.facts(), this);
        List<Rewrite> chosen = all.stream()
                .filter(rewrite -> rewrite.origins().anyMatch(origin -> isChosen(rewrite, origin, cursor)))
                .toList();
        return apply(pass, pass == Pass.COPY_PROPAGATION ? Rewrite.innermost(chosen) : chosen, all, reported);
    }

    private boolean isChosen(Rewrite rewrite, Origin origin, Selection cursor) {
        if (isRemoval(rewrite)) {
            Range range = function.shown(origin);
            return range != null && range.touches(cursor.selection());
        }
        return cursor.isOn(origin)
                && !(rewrite instanceof Rewrite.ReplaceByConstant && cursor.variable(function) == null);
    }

    List<Change> everywhere(Pass pass, ReportedCode reported) {
        List<Rewrite> all = pass.propose(function.facts(), this);
        return apply(
                pass,
                all.stream()
                        .filter(rewrite -> !removesLikelyBug(rewrite) && !removesPlaceholder(rewrite))
                        .toList(),
                all,
                reported);
    }

    /** A constant first value is there on purpose, and goes only when the author picks it. */
    private boolean removesPlaceholder(Rewrite rewrite) {
        return rewrite instanceof Rewrite.RemoveAssignment removal
                && DeadCode.of(function.facts()).isPlaceholder(removal.statement());
    }

    /** A dead declaration that hides an outer variable may be an assignment gone wrong, and is left to the author. */
    private boolean removesLikelyBug(Rewrite rewrite) {
        return isRemoval(rewrite)
                && rewrite.origins()
                        .map(origin -> function.syntax().declarator(origin.start()))
                        .anyMatch(
                                declarator -> declarator != null && AssignToOuter.hidden(function, declarator) != null);
    }

    /** Dead code that the author is not shown is switched off or in doubt, and stays. */
    private List<Change> apply(Pass pass, List<Rewrite> chosen, List<Rewrite> all, ReportedCode reported) {
        List<Change> changes = new ArrayList<>();
        for (Rewrite rewrite : chosen) {
            if (rewrite instanceof Rewrite.ReplaceLoad replace) {
                changes.addAll(PropagateCopy.atUse(function, replace, all));
            } else if (rewrite instanceof Rewrite.ReplaceByConstant fold) {
                changes.addAll(PropagateConstant.replace(function, fold));
            } else if (rewrite instanceof Rewrite.RemoveStores stores) {
                changes.addAll(CopyArray.replace(function, stores));
            } else if (isRemoval(rewrite)
                    && (!Pass.DEAD_CODE.contains(pass)
                            || rewrite.origins().allMatch(origin -> reported.has(pass, function.shown(origin))))) {
                Removal.of(function, rewrite).forEach(change -> changes.add(change.curing(pass.title)));
            }
        }
        return changes;
    }

    private static boolean isRemoval(Rewrite rewrite) {
        return rewrite instanceof Rewrite.RemoveAssignment || rewrite instanceof Rewrite.RemoveVariable;
    }
}
