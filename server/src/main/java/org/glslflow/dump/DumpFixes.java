package org.glslflow.dump;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.edit.Fix;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.origin.Origin;
import org.glslflow.rewrite.CopyPropagation;
import org.glslflow.rewrite.Pass;
import org.glslflow.rewrite.Rewrite;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** The code actions on a range of one function. */
public final class DumpFixes {
    private final DumpSourceMap shader;
    private final AnalyzedListing analyzed;
    private final Facts facts;
    private final Text text;
    private final Range range;
    private final List<Fix> fixes = new ArrayList<>();

    private DumpFixes(DumpSourceMap shader, Routine routine, Text text, Range range) {
        this.shader = shader;
        this.text = text;
        this.range = range;
        analyzed = shader.analyzed();
        facts = analyzed.program.facts(routine);
    }

    public static List<Fix> at(DumpSourceMap shader, Text text, Range range) {
        Routine routine = shader.analyzed().routineAt(shader.tokenBefore(range.end()));
        if (routine == null || !shader.analyzed().listing.isSound()) {
            return List.of();
        }
        DumpFixes offers = new DumpFixes(shader, routine, text, range);
        offers.each("Remove dead assignment", Pass.DEAD_ASSIGNMENT.title, offers.deadAssignments());
        offers.each("Remove unused variable", Pass.UNUSED_VARIABLE.title, offers.proposed(Pass.UNUSED_VARIABLE, true));
        offers.copies();
        offers.each("Apply constant propagation", null, offers.proposed(Pass.CONSTANT_PROPAGATION, true));
        offers.arrayCopies();
        return offers.fixes;
    }

    private List<Rewrite> proposed(Pass pass, boolean isForAuthor) {
        return pass.propose(facts, new DumpRewriter(analyzed, isForAuthor)).stream()
                .filter(rewrite -> rewrite.origins().anyMatch(this::touches))
                .toList();
    }

    /** Those that are reported: what an author would be told of, and NIR's unused values. */
    private List<Rewrite> deadAssignments() {
        List<Stmt.Assign> values = analyzed.unusedValues(facts);
        return Stream.concat(
                        proposed(Pass.DEAD_ASSIGNMENT, false).stream()
                                .filter(rewrite -> rewrite instanceof Rewrite.RemoveAssignment remove
                                        && values.stream().anyMatch(value -> value == remove.statement())),
                        proposed(Pass.DEAD_ASSIGNMENT, true).stream()
                                .filter(rewrite -> rewrite.origins().allMatch(shader::isAuthored)))
                .toList();
    }

    /** On a use, that use; on the target of a copy, all of its uses, and the copy goes if no other is left. */
    private void copies() {
        each("Apply copy propagation", null, Rewrite.innermost(proposed(Pass.COPY_PROPAGATION, true)));
        for (Site site : facts.ssa().sites()) {
            if (site.statement() instanceof Stmt.Assign copy
                    && copy.value() instanceof Expr.Load
                    && touches(copy.targetOrigin())) {
                DumpRewriter rewriter = new DumpRewriter(analyzed, true);
                CopyPropagation.Elimination all = CopyPropagation.eliminate(facts, copy, rewriter, rewriter::apply);
                if (!all.reads().isEmpty()) {
                    all.removals().stream()
                            .filter(Rewrite.RemoveAssignment.class::isInstance)
                            .forEach(rewriter::apply);
                    offer("Apply copy propagation to all uses", null, rewriter);
                }
            }
        }
    }

    /** The last copy that a store is part of is the largest, and the removal of its stores follows it. */
    private void arrayCopies() {
        DumpRewriter largest = null;
        for (Rewrite rewrite : proposed(Pass.ARRAY_COPY, true)) {
            if (rewrite instanceof Rewrite.AddArrayCopy) {
                largest = new DumpRewriter(analyzed, true);
                largest = largest.apply(rewrite) ? largest : null;
            } else if (largest != null) {
                largest.apply(rewrite);
            }
        }
        if (largest != null) {
            offer("Copy the whole array", null, largest);
        }
    }

    private boolean touches(Origin origin) {
        return origin.isWritten() && shader.range(origin).touches(range);
    }

    private void each(String title, @Nullable String cures, List<Rewrite> rewrites) {
        for (Rewrite rewrite : rewrites) {
            DumpRewriter rewriter = new DumpRewriter(analyzed, true);
            if (rewriter.apply(rewrite)) {
                offer(title, cures, rewriter);
            }
        }
    }

    private void offer(String title, @Nullable String cures, DumpRewriter rewriter) {
        fixes.add(new Fix(title, Fix.Kind.QUICK_FIX, cures, () -> rewriter.edits(text, shader.firstLine())));
    }
}
