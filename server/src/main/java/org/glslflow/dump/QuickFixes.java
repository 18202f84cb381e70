package org.glslflow.dump;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.analysis.DeadCode;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Use;
import org.glslflow.analysis.Value;
import org.glslflow.edit.Fix;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.origin.Origin;
import org.glslflow.rewrite.Pass;
import org.glslflow.rewrite.Rewrite;
import org.glslflow.text.Range;
import org.glslflow.text.Text;

/** The code actions on a range of one function. */
final class QuickFixes {
    private final DumpSourceMap shader;
    private final AnalyzedListing reading;
    private final Facts facts;
    private final Text text;
    private final Range range;
    private final List<Fix> fixes = new ArrayList<>();

    private QuickFixes(DumpSourceMap shader, Routine routine, Text text, Range range) {
        this.shader = shader;
        this.text = text;
        this.range = range;
        reading = shader.reading();
        facts = reading.program.facts(routine);
    }

    static List<Fix> at(DumpSourceMap shader, Text text, Range range) {
        Routine routine = shader.reading().routineAt(shader.tokenBefore(range.end()));
        if (routine == null || !shader.reading().listing.isSound()) {
            return List.of();
        }
        QuickFixes offers = new QuickFixes(shader, routine, text, range);
        offers.deadCode();
        offers.copies();
        offers.constants();
        offers.arrayCopies();
        return offers.fixes;
    }

    private void deadCode() {
        DeadCode dead = DeadCode.of(facts);
        List<Stmt> assignments = new ArrayList<>(reading.unusedValues(facts));
        dead.assignments().forEach(assignment -> assignments.add(assignment.statement()));
        for (Stmt statement : assignments) {
            if (touches(statement.origin())) {
                offer(
                        "Remove dead assignment",
                        List.of(new Rewrite.RemoveAssignment(statement, statement instanceof Stmt.Call)));
            }
        }
        for (DeadCode.UnusedVariable unused : dead.variables()) {
            if (touches(unused.declaration().origin())) {
                offer(
                        "Remove unused variable",
                        List.of(new Rewrite.RemoveVariable(unused.declaration(), unused.assignments())));
            }
        }
    }

    /** On a use, that use; on the target of a copy, all of its uses, and the copy goes if no other is left. */
    private void copies() {
        IdentityHashMap<Expr.Load, Rewrite> replacements = new IdentityHashMap<>();
        Rewrite.ReplaceLoad innermost = null;
        for (Rewrite rewrite : Rewrites.proposed(Pass.COPY_PROPAGATION, facts, reading)) {
            Rewrite.ReplaceLoad replace = (Rewrite.ReplaceLoad) rewrite;
            replacements.put(replace.load(), replace);
            if (touches(replace.load().origin())
                    && (innermost == null
                            || innermost.load().origin().contains(replace.load().origin()))) {
                innermost = replace;
            }
        }
        if (innermost != null) {
            offer("Apply copy propagation", List.of(innermost));
        }
        for (Site site : facts.ssa().sites()) {
            if (site.statement() instanceof Stmt.Assign copy
                    && copy.value() instanceof Expr.Load
                    && touches(copy.targetOrigin())) {
                allUses(site, replacements);
            }
        }
    }

    private void allUses(Site copy, IdentityHashMap<Expr.Load, Rewrite> replacements) {
        Set<Use> uses = new LinkedHashSet<>();
        boolean isMerged = false;
        for (Definition definition : copy.definitions()) {
            for (Value value : definition.defined()) {
                uses.addAll(facts.ssa().uses(value));
                isMerged |= facts.ssa().merges(value).stream().anyMatch(facts.liveness()::isLive);
            }
        }
        List<Rewrite> rewrites = new ArrayList<>(uses.stream()
                .map(use -> replacements.get(use.load()))
                .filter(Objects::nonNull)
                .toList());
        Rewrites checked = new Rewrites(reading);
        rewrites.removeIf(rewrite -> !checked.apply(rewrite));
        if (!rewrites.isEmpty()) {
            if (rewrites.size() == uses.size() && !isMerged) {
                rewrites.add(new Rewrite.RemoveAssignment(copy.statement(), false));
            }
            offer("Apply copy propagation to all uses", rewrites);
        }
    }

    private void constants() {
        for (Rewrite rewrite : Pass.CONSTANT_PROPAGATION.propose(facts)) {
            if (rewrite instanceof Rewrite.ReplaceByConstant fold
                    && touches(fold.expression().origin())) {
                offer("Apply constant propagation", List.of(fold));
            }
        }
    }

    /** The last copy that a store is part of is the largest. */
    private void arrayCopies() {
        List<Rewrite> chosen = new ArrayList<>();
        for (Rewrite rewrite : Pass.ARRAY_COPY.propose(facts)) {
            if (rewrite instanceof Rewrite.AddArrayCopy copy
                    && copy.stores().stream().anyMatch(store -> touches(store.origin()))) {
                chosen = new ArrayList<>(List.of(copy));
            } else if (rewrite instanceof Rewrite.RemoveStores remove
                    && chosen.stream().anyMatch(copy -> copy == remove.copy())) {
                chosen.add(remove);
            }
        }
        offer("Copy the whole array", chosen);
    }

    private boolean touches(Origin origin) {
        return origin.isWritten() && shader.range(origin).touches(range);
    }

    /** The later rewrites depend on the first. */
    private void offer(String title, List<Rewrite> rewrites) {
        Rewrites edits = new Rewrites(reading);
        if (!rewrites.isEmpty() && edits.apply(rewrites.get(0))) {
            rewrites.subList(1, rewrites.size()).forEach(edits::apply);
            fixes.add(new Fix(title, Fix.Kind.QUICK_FIX, () -> edits.edits(text, shader.firstLine())));
        }
    }
}
