package org.glslflow.initialization;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glslflow.analysis.Edge;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Guard;
import org.glslflow.analysis.Join;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.StepBudget;
import org.glslflow.ir.Stmt;
import org.glslflow.pipeline.Program;
import org.glslflow.range.Interval;
import org.glslflow.range.Ranges;
import org.jspecify.annotations.Nullable;

/**
 * A way for control to run off the end of a function, judged by the same conditions as an unset read is.
 *
 * @param followsChain whether it needs a mode that a chain of tests or a {@code switch} does not list
 * @param modes those modes, if they are a uniform's
 */
public record OpenEnd(boolean followsChain, @Nullable UnlistedModes modes) {
    private static final int STEPS = 20_000;

    /** Null if there is none, or if that is too hard to tell. */
    public static @Nullable OpenEnd of(Program program, Facts facts) {
        Ssa ssa = facts.ssa();
        Edge last = ssa.exits().isEmpty() ? null : ssa.exits().get(ssa.exits().size() - 1);
        if (last == null || last.jump() != null) {
            return null;
        }
        List<Edge> ways = new ArrayList<>();
        addWays(ssa, facts.routine().body(), last, ways);
        StepBudget budget = new StepBudget(STEPS);
        Map<Term, Interval> bounds = new HashMap<>();
        Terms terms = new Terms(facts, new Ranges(program, facts), bounds, budget);
        try {
            return ways.stream()
                    .map(way -> along(ssa, way, terms, bounds, budget))
                    .filter(Objects::nonNull)
                    .min(Comparator.comparing(OpenEnd::followsChain))
                    .orElse(null);
        } catch (StepBudget.Exhausted e) {
            return null;
        }
    }

    /** Splits the way out of a block that ends in a branch into those through its arms. */
    private static void addWays(Ssa ssa, List<Stmt> block, Edge out, List<Edge> ways) {
        Stmt last = block.isEmpty() ? null : block.get(block.size() - 1);
        if (last instanceof Stmt.Switch) {
            ways.addAll(ssa.site(last).join(Join.Kind.EXIT).edges());
        } else if (last instanceof Stmt.If branch) {
            int edge = 0;
            for (List<Stmt> arm : List.of(branch.then(), branch.otherwise())) {
                if (arm.isEmpty() || ssa.site(arm.get(arm.size() - 1)).after().isReachable()) {
                    addWays(
                            ssa,
                            arm,
                            ssa.site(branch).join(Join.Kind.EXIT).edges().get(edge++),
                            ways);
                }
            }
        } else {
            ways.add(out);
        }
    }

    private static @Nullable OpenEnd along(
            Ssa ssa, Edge way, Terms terms, Map<Term, Interval> bounds, StepBudget budget) {
        Conditions conditions = new Conditions(List.of());
        for (Guard guard : Guard.since(null, way.point().guard())) {
            budget.spend(conditions.all().size());
            conditions = conditions.and(terms.of(guard), true);
        }
        if (way.jump() instanceof Stmt.Switch choice) {
            conditions = conditions.and(terms.matchesNoCase(choice), true);
        }
        if (!conditions.surelyCanHold(bounds, budget)) {
            return null;
        }
        boolean followsChain = way.jump() instanceof Stmt.Switch || conditions.leavesChain(bounds, budget);
        return new OpenEnd(followsChain, followsChain ? UnlistedModes.of(conditions, ssa.layout(), budget) : null);
    }
}
