package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.memory.Accesses;
import org.glslflow.memory.CellLayout;
import org.jspecify.annotations.Nullable;

/**
 * Builds SSA in one walk through the text, with no dominator tree. Each branch starts from the versions that held before
 * it, and each way into a join is kept as an edge. Phis go after an if, a variant or a switch, before a case, and at a
 * loop's head, continuing block and exit. A branch that ends in a jump gives its edge to the jump's target instead.
 */
final class SsaBuilder {
    final CellLayout layout = new CellLayout();
    final List<Site> sites = new ArrayList<>();
    final List<Use> uses = new ArrayList<>();
    final List<Edge> exits = new ArrayList<>();
    final IdentityHashMap<Expr, Use> loads = new IdentityHashMap<>();
    final IdentityHashMap<Expr, Guard> conditional = new IdentityHashMap<>();
    final WrittenVariables writtenVariables;
    final Versions versions;

    private final List<VersionHistory> outliving = new ArrayList<>();
    private final StepBudget budget;
    private @Nullable Guard guard;
    private boolean isReachable = true;
    private boolean hasLoop;
    private List<Edge> breaks = new ArrayList<>();
    private List<Edge> continues = new ArrayList<>();

    SsaBuilder(Routine routine, WrittenVariables writtenVariables, StepBudget budget) {
        this.writtenVariables = writtenVariables;
        this.budget = budget;
        versions = new Versions(writtenVariables.histories.values(), layout, budget);
        for (VersionHistory history : writtenVariables.histories.values()) {
            if (outlives(history.variable, routine)) {
                outliving.add(history);
            }
        }
        block(routine.body(), null);
        exit(null);
        if (hasLoop) {
            versions.removeRedundantPhis();
        }
    }

    private static boolean outlives(Variable variable, Routine routine) {
        return switch (variable.storage()) {
            case OUT_PARAMETER, INOUT_PARAMETER, OUTPUT, PAYLOAD -> true;
            case GLOBAL -> !routine.isEntryPoint();
            default -> false;
        };
    }

    private void block(List<Stmt> block, @Nullable Site parent) {
        for (Stmt statement : block) {
            Site site = new Site(statement, parent, sites.size(), writtenVariables.step(sites.size()).accesses, here());
            sites.add(site);
            read(site);
            write(site);
            control(site);
            site.after = here();
        }
    }

    private void read(Site site) {
        Stmt statement = site.statement();
        for (Expr operand : Walk.operands(statement)) {
            read(operand, site, site.before, statement instanceof Stmt.Call call && isPinned(call, operand));
        }
        for (VersionHistory history : writtenVariables.step(site.index()).exposed) {
            if (site.accesses().mayReadIndirectly(history.variable)) {
                use(Use.Kind.INDIRECT, site, null, history, site.before);
            }
        }
    }

    /** An {@code inout} argument has to stay the very variable, and so has the first argument of some built-ins. */
    private static boolean isPinned(Stmt.Call call, Expr operand) {
        for (Stmt.Argument argument : call.arguments()) {
            if (argument.read() == operand) {
                return argument instanceof Stmt.Argument.InOut
                        || (argument == call.arguments().get(0)
                                && call.callee() instanceof Callee.Intrinsic intrinsic
                                && intrinsic.has(Effect.PINS_ARGUMENT));
            }
        }
        return false;
    }

    private void read(Expr expression, Site site, Point point, boolean isPinned) {
        Guard under = point.guard();
        if (under != null && point != site.before) {
            conditional.put(expression, under);
        }
        boolean pinsFirst = expression instanceof Expr.Builtin call
                ? call.function().has(Effect.PINS_ARGUMENT)
                : isPinned && (expression instanceof Expr.Shuffle || expression instanceof Expr.Extract);
        List<Expr> operands = expression.operands();
        for (int i = 0; i < operands.size(); i++) {
            Guard.Kind outcome =
                    i > 0 && expression instanceof Expr.Operation operation ? outcome(operation.op(), i) : null;
            Point inner = outcome == null
                    ? point
                    : new Point(
                            point.time(), new Guard(under, outcome, site.statement(), operands.get(0)), isReachable);
            read(operands.get(i), site, inner, pinsFirst && i == 0);
        }
        if (expression instanceof Expr.Load load) {
            VersionHistory history = writtenVariables.histories.get(load.place().variable());
            if (history != null) {
                use(isPinned ? Use.Kind.PINNED : Use.Kind.LOAD, site, load, history, point);
            }
        }
    }

    /** What the first operand must be for a later one to be evaluated. */
    private static Guard.@Nullable Kind outcome(Op op, int operand) {
        return switch (op) {
            case AND -> Guard.Kind.TRUE;
            case OR -> Guard.Kind.FALSE;
            case SELECT -> operand == 1 ? Guard.Kind.TRUE : Guard.Kind.FALSE;
            default -> null;
        };
    }

    private void use(
            Use.Kind kind, @Nullable Site site, Expr.@Nullable Load load, VersionHistory history, Point point) {
        CellLayout.Selection selection =
                load == null ? layout.all(history.variable.type()) : layout.select(load.place());
        Use use = new Use(kind, site, load, history.current(), selection, point);
        budget.spend(use.size());
        uses.add(use);
        if (site != null) {
            site.uses.add(use);
        }
        if (load != null) {
            loads.put(load, use);
        }
    }

    private void write(Site site) {
        Accesses accesses = site.accesses();
        VersionHistory declared = writtenVariables.histories.get(writtenVariables.step(site.index()).declared);
        if (declared != null) {
            versions.declare(declared, site);
        }
        for (VersionHistory history : writtenVariables.step(site.index()).exposed) {
            if (accesses.mayWriteIndirectly(history.variable)) {
                versions.write(history, site, null, false);
            }
        }
        for (Place target : accesses.targets()) {
            VersionHistory history = writtenVariables.histories.get(target.variable());
            if (history != null) {
                versions.write(history, site, target, isCertain(site, target));
            }
        }
    }

    /**
     * Where a callee leaves an {@code out} parameter unset, many drivers keep the argument's old value, and shaders rely
     * on it. GLSL also leaves open the order in which arguments are copied back.
     */
    private static boolean isCertain(Site site, Place target) {
        if (!(site.statement() instanceof Stmt.Call call) || !(call.callee() instanceof Callee.Signature)) {
            return true;
        }
        for (int i = 0; i < call.arguments().size(); i++) {
            if (call.arguments().get(i) instanceof Stmt.Argument.Out out && out.place() == target) {
                return site.accesses().beyond().overwritten().contains(i);
            }
        }
        return true;
    }

    private void control(Site site) {
        Stmt statement = site.statement();
        if (statement instanceof Stmt.If branch) {
            fork(site, branch.condition(), Guard.Kind.TRUE, Guard.Kind.FALSE);
        } else if (statement instanceof Stmt.Variant) {
            fork(site, null, Guard.Kind.ACTIVE, Guard.Kind.INACTIVE);
        } else if (statement instanceof Stmt.Loop loop) {
            loop(site, loop);
        } else if (statement instanceof Stmt.Switch choice) {
            choose(site, choice);
        } else if (statement instanceof Stmt.Opaque opaque && opaque.mayJump()) {
            leave(breaks, opaque);
            leave(continues, opaque);
            exit(site);
        } else if (statement instanceof Stmt.Jump jump && jump.kind() == Stmt.Jump.Kind.BREAK) {
            leave(breaks, jump);
            isReachable = false;
        } else if (statement instanceof Stmt.Jump jump && jump.kind() == Stmt.Jump.Kind.CONTINUE) {
            leave(continues, jump);
            isReachable = false;
        } else if (statement instanceof Stmt.Jump || statement instanceof Stmt.Return) {
            exit(site);
            isReachable = false;
        }
    }

    private void fork(Site site, @Nullable Expr condition, Guard.Kind first, Guard.Kind second) {
        List<Edge> edges = new ArrayList<>(2);
        List<List<Stmt>> arms = Walk.blocks(site.statement());
        Point start = here();
        for (int i = 0; i < 2; i++) {
            restore(site, start);
            guard = new Guard(guard, i == 0 ? first : second, site.statement(), condition);
            block(arms.get(i), site);
            leave(edges, null);
        }
        join(site, Join.Kind.EXIT, edges);
    }

    private void loop(Site site, Stmt.Loop loop) {
        hasLoop = true;
        Join head = new Join(Join.Kind.LOOP_HEAD, loop, new ArrayList<>(List.of(new Edge(here(), null))), here());
        site.joins.add(head);
        WrittenVariables.Step step = writtenVariables.step(site.index());
        for (VersionHistory history : step.written) {
            if (!history.isConfinedTo(site.index(), step.end)) {
                versions.open(history, site, head);
            }
        }
        head.point = here();
        List<Edge> outerBreaks = breaks;
        List<Edge> outerContinues = continues;
        breaks = new ArrayList<>();
        continues = new ArrayList<>();
        block(loop.body(), site);
        leave(continues, null);
        join(site, Join.Kind.CONTINUING, List.copyOf(continues));
        block(loop.continuing(), site);
        if (isReachable) {
            leave(head.edges, null);
            for (Definition phi : head.phis) {
                phi.operands.add(Objects.requireNonNull(writtenVariables.histories.get(phi.variable()))
                        .current());
            }
        }
        join(site, Join.Kind.EXIT, breaks);
        breaks = outerBreaks;
        continues = outerContinues;
    }

    private void choose(Site site, Stmt.Switch choice) {
        List<Edge> outerBreaks = breaks;
        breaks = new ArrayList<>();
        Point start = here();
        boolean hasDefault = false;
        isReachable = false;
        for (Stmt.Case each : choice.cases()) {
            hasDefault |= each.isDefault();
            List<Edge> edges = new ArrayList<>(2);
            if (start.isReachable()) {
                Guard chosen = new Guard(start.guard(), Guard.Kind.CASE, choice, choice.selector());
                edges.add(new Edge(new Point(start.time(), chosen, true), choice));
            }
            leave(edges, null);
            join(site, Join.Kind.CASE, edges);
            block(each.body(), site);
        }
        leave(breaks, null);
        if (!hasDefault && start.isReachable()) {
            breaks.add(new Edge(start, choice));
        }
        join(site, Join.Kind.EXIT, breaks);
        breaks = outerBreaks;
    }

    private void join(Site site, Join.Kind kind, List<Edge> edges) {
        Join join = new Join(kind, site.statement(), edges, here());
        site.joins.add(join);
        isReachable = !edges.isEmpty();
        guard = isReachable ? edges.get(0).point().guard() : site.before.guard();
        for (Edge edge : edges) {
            guard = Guard.common(guard, edge.point().guard());
        }
        for (VersionHistory history : writtenVariables.step(site.index()).written) {
            if (history.isConfinedTo(site.index(), sites.size() - 1)) {
                versions.set(history, history.initial());
            } else if (isReachable) {
                versions.merge(history, site, join);
            }
        }
        join.point = here();
    }

    private void restore(Site site, Point point) {
        for (VersionHistory history : writtenVariables.step(site.index()).written) {
            versions.set(history, history.at(point));
        }
        guard = point.guard();
        isReachable = point.isReachable();
    }

    private void leave(List<Edge> edges, @Nullable Stmt jump) {
        if (isReachable) {
            edges.add(new Edge(here(), jump));
        }
    }

    private void exit(@Nullable Site site) {
        if (isReachable) {
            leave(exits, site == null ? null : site.statement());
            for (VersionHistory history : outliving) {
                use(Use.Kind.EXIT, site, null, history, here());
            }
        }
    }

    private Point here() {
        return new Point(versions.time(), guard, isReachable);
    }
}
