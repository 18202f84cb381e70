package org.glslflow.dump;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Use;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.listing.Editor;
import org.glslflow.origin.Origin;
import org.glslflow.rewrite.Pass;
import org.glslflow.rewrite.Rewrite;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;

/** Turns the optimiser's rewrites of one shader into edits. Each one that has no spelling there is skipped. */
final class Rewrites {
    private final AnalyzedListing reading;
    private final Editor editor;

    Rewrites(AnalyzedListing reading) {
        this.reading = reading;
        editor = reading.listing.editor().fresh();
    }

    /** What a pass proposes. Copies are followed only as far as the text can name their sources. */
    static List<Rewrite> proposed(Pass pass, Facts facts, AnalyzedListing reading) {
        if (pass != Pass.COPY_PROPAGATION) {
            return pass.propose(facts);
        }
        Editor editor = reading.listing.editor();
        List<Rewrite> rewrites = new ArrayList<>();
        for (Use use : facts.ssa().uses()) {
            Expr.Load load = use.load();
            if (load != null) {
                // A value that is at hand beats loading an earlier source again.
                Place source = facts.copies()
                        .source(load, place -> place.storage() == Storage.TEMPORARY && editor.canRead(load, place));
                source = source != null ? source : facts.copies().source(load, place -> editor.canRead(load, place));
                if (source != null) {
                    rewrites.add(new Rewrite.ReplaceLoad(load, source));
                }
            }
        }
        return rewrites;
    }

    boolean apply(Rewrite rewrite) {
        if (rewrite instanceof Rewrite.ReplaceLoad replace) {
            return editor.replace(replace.load(), new Expr.Load(replace.source(), Origin.NONE));
        } else if (rewrite instanceof Rewrite.ReplaceByConstant fold) {
            return editor.replace(fold.expression(), new Expr.Literal(fold.value(), fold.provenance(), Origin.NONE));
        } else if (rewrite instanceof Rewrite.RemoveAssignment remove) {
            // A call in a dump cannot drop its result.
            return !remove.keepsCall() && editor.remove(remove.statement());
        } else if (rewrite instanceof Rewrite.RemoveVariable remove) {
            return removeAll(
                    remove.assignments().stream()
                            .filter(Stmt.Assign.class::isInstance)
                            .toList(),
                    remove.declaration());
        } else if (rewrite instanceof Rewrite.AddArrayCopy copy) {
            return editor.copyAfter(copy.after(), copy.target(), copy.source());
        }
        // In NIR the stores stay, as they do in Mesa, until they are removed as dead.
        if (rewrite instanceof Rewrite.RemoveStores remove && !reading.isNir()) {
            remove.copy().stores().forEach(editor::remove);
            remove.counters().stream().filter(Stmt.Assign.class::isInstance).forEach(editor::remove);
        }
        return false;
    }

    private boolean removeAll(List<Stmt> assignments, Stmt.Declare declaration) {
        boolean removed = false;
        for (Stmt assignment : assignments) {
            removed |= editor.remove(assignment);
        }
        return editor.remove(declaration) || removed;
    }

    /** The edits for a shader that starts at a line of a text. */
    List<TextEdit> edits(Text text, int firstLine) {
        return editor.edits().stream()
                .map(edit -> {
                    Range range = edit.range().shifted(firstLine);
                    return new TextEdit(
                            new Range(text.clamp(range.start()), text.clamp(range.end())),
                            edit.text().replace("\n", text.lineEnd()));
                })
                .toList();
    }
}
