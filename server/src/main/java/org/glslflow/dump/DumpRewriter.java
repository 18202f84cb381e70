package org.glslflow.dump;

import java.util.List;
import java.util.Map;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.listing.Editor;
import org.glslflow.listing.Log;
import org.glslflow.origin.Origin;
import org.glslflow.pipeline.Pipeline;
import org.glslflow.rewrite.Applier;
import org.glslflow.rewrite.Pass;
import org.glslflow.rewrite.Rewrite;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;

/** Applies rewrites to the text of one dumped shader. Each one that has no spelling there is skipped. */
public final class DumpRewriter implements Applier {
    /** Each step removes whole chains, so real shaders take fewer than fifty. */
    private static final int MOST_STEPS = 500;

    /** A shader's text after some steps. */
    public record Result(Text text, AnalyzedListing analyzed, int steps) {
        private Result(Text text, int steps) {
            this(text, new AnalyzedListing(Log.of(text).sections().get(0)), steps);
        }
    }

    private final AnalyzedListing analyzed;
    private final Editor editor;
    private final boolean isForAuthor;

    DumpRewriter(AnalyzedListing analyzed, boolean isForAuthor) {
        this.isForAuthor = isForAuthor;
        this.analyzed = analyzed;
        editor = analyzed.listing.editor().fresh();
    }

    /** Each pass edits the text, which is read again for the next. Adds the number of rewrites that each made to {@code statistics}. */
    public static Result run(Text text, List<Pass> passes, Map<Pass, Integer> statistics) {
        Result start = new Result(text, 0);
        return start.analyzed.listing.isSound()
                ? Pipeline.toFixedPoint(start, passes, (code, pass) -> step(code, pass, statistics))
                : start;
    }

    private static Result step(Result code, Pass pass, Map<Pass, Integer> statistics) {
        DumpRewriter rewriter = new DumpRewriter(code.analyzed, false);
        int count = 0;
        for (Routine routine : code.analyzed.routines()) {
            for (Rewrite rewrite : pass.propose(code.analyzed.program.facts(routine), rewriter)) {
                count += rewriter.apply(rewrite) ? 1 : 0;
            }
        }
        List<TextEdit> edits = rewriter.edits(code.text, 0);
        Result next = count == 0 || edits.isEmpty() || code.steps == MOST_STEPS
                ? code
                : new Result(code.text.edited(edits), code.steps + 1);
        boolean isMade = next != code && next.analyzed.listing.isSound();
        statistics.merge(pass, isMade ? count : 0, Integer::sum);
        return isMade ? next : code;
    }

    @Override
    public boolean canApply(Rewrite rewrite) {
        return !(rewrite instanceof Rewrite.ReplaceLoad replace)
                || analyzed.listing.editor().canRead(replace.load(), replace.source());
    }

    @Override
    public boolean isForAuthor() {
        return isForAuthor;
    }

    @Override
    public boolean prefersTemporaries() {
        return true;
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
        if (rewrite instanceof Rewrite.RemoveStores remove && !analyzed.isNir()) {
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
