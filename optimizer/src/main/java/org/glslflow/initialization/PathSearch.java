package org.glslflow.initialization;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Edge;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Guard;
import org.glslflow.analysis.Join;
import org.glslflow.analysis.Point;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.StepBudget;
import org.glslflow.analysis.Value;
import org.glslflow.initialization.UnsetPath.Kind;
import org.glslflow.initialization.UnsetPath.Turn;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.range.Interval;
import org.glslflow.range.Relations;
import org.jspecify.annotations.Nullable;

/**
 * Searches backwards from a read to where its value is unset, through phis, copies of structs and calls. Each edge adds
 * its guards to the conditions, and puts its operands in place of the join's phis: that is how a flag that is set together
 * with the value, a returned {@code false} or a loop that must run rules a path out. A loop is gone round at most once.
 */
final class PathSearch {
    private static final int STEPS = 20_000;
    private static final int NEAREST_GUARDS = 32;

    private final SearchCache cache;
    private final StepBudget budget = new StepBudget(STEPS);
    private final Map<Term, Interval> bounds = new HashMap<>();
    private final Deque<Turn> turns = new ArrayDeque<>();

    /** The loops that the path has gone round, with how many conditions it had by then. */
    private final Map<Join, Integer> repeated = new HashMap<>();

    /** The routine that the search is in, and the call that took it there. */
    private record Frame(
            Facts facts, Unset unset, Terms terms, @Nullable Frame caller, Stmt.@Nullable Call call) {
        Turn turn(Kind kind, Origin at) {
            return new Turn(kind, facts.routine().signature(), at);
        }
    }

    private final Frame top;

    /** The read, and the returns of the callees that the search is in. */
    private final List<Site> ends = new ArrayList<>();

    /** How many loops the path skips that come wholly before the read. */
    private int skippedLoops;

    private @Nullable UnsetPath lastResort;

    PathSearch(SearchCache cache, Facts facts) {
        this.cache = cache;
        top = frame(facts, null, null);
    }

    private Frame frame(Facts facts, @Nullable Frame caller, Stmt.@Nullable Call call) {
        return new Frame(
                facts, cache.unset(facts), new Terms(facts, cache.ranges(facts), bounds, budget), caller, call);
    }

    /**
     * Null if there is no such path, or if that is too hard to tell. One that needs an odd input is the last resort.
     *
     * @param site where the value is read; null for the end of the routine
     */
    @Nullable
    UnsetPath find(@Nullable Site site, Point point, Value value) {
        lastResort = null;
        skippedLoops = 0;
        try {
            Conditions conditions = new Conditions(List.of());
            Guard guard = point.guard();
            for (int i = 0; guard != null && i < NEAREST_GUARDS; guard = guard.parent(), i++) {
                conditions = conditions.and(top.terms.of(guard), false);
            }
            turns.clear();
            ends.clear();
            if (site != null) {
                ends.add(site);
            }
            repeated.clear();
            UnsetPath path = search(value, top, conditions);
            return path != null ? path : lastResort;
        } catch (StepBudget.Exhausted e) {
            return lastResort;
        }
    }

    private @Nullable UnsetPath search(@Nullable Value value, Frame frame, Conditions conditions) {
        if (value == null || !frame.unset.has(value) || conditions.isPlainlyFalse()) {
            return null;
        }
        budget.spend(1 + conditions.all().size());
        Join join = value.definition().join();
        if (join != null) {
            return join.kind() == Join.Kind.LOOP_HEAD
                    ? throughLoop(value, join, frame, conditions)
                    : throughJoin(value, join, frame, conditions);
        } else if (value.definition().statement() instanceof Stmt.Call call) {
            return throughCall(value, call, frame, conditions);
        } else if (value.kind() == Definition.Kind.WRITE) {
            return search(
                    frame.unset.copied(
                            ExpressionCell.storedIn(value, frame.facts.ssa().layout())),
                    frame,
                    conditions);
        }
        Conditions whole = inTermsOfTop(conditions, frame);
        if (whole.passesMarker() || !whole.surelyCanHold(bounds, budget)) {
            return null;
        }
        boolean needsOddInput = skippedLoops > 0
                || turns.stream().anyMatch(turn -> turn.kind() == Kind.NO_CASE)
                || whole.needsTwoSettings()
                || whole.leavesChain(bounds, budget);
        Callee.Signature routine = frame.facts.routine().signature();
        if (needsOddInput && lastResort == null) {
            UnlistedModes modes = UnlistedModes.of(whole, frame.facts.ssa().layout(), budget);
            lastResort = new UnsetPath(value, routine, List.copyOf(turns), whole.restsOnSettings(), true, modes);
        }
        return needsOddInput
                ? null
                : new UnsetPath(value, routine, List.copyOf(turns), whole.restsOnSettings(), false, null);
    }

    private @Nullable UnsetPath throughJoin(Value phi, Join join, Frame frame, Conditions after) {
        UnsetPath path = null;
        for (int i = 0; i < phi.operandCount() && path == null; i++) {
            if (frame.unset.has(phi.operand(i))) {
                int taken = turns.size();
                Edge edge = join.edges().get(i);
                Conditions conditions = guarded(
                        across(join, i, frame, after), edge, join.point().guard(), frame);
                if (join.kind() == Join.Kind.EXIT && edge.jump() instanceof Stmt.Switch choice) {
                    conditions = conditions.and(frame.terms.matchesNoCase(choice), true);
                    turns.push(frame.turn(Kind.NO_CASE, choice.selector().origin()));
                }
                path = search(phi.operand(i), frame, conditions);
                retreat(taken);
            }
        }
        return path;
    }

    private @Nullable UnsetPath throughLoop(Value phi, Join head, Frame frame, Conditions after) {
        Integer known = repeated.get(head);
        if (known != null) {
            // A test of the counter or of a running minimum may well go the other way in another iteration.
            boolean isSettled = after.all().stream()
                    .skip(known)
                    .filter(Conditions.Condition::isDecisive)
                    .flatMap(condition -> condition.term().leaves())
                    .noneMatch(leaf -> phiOf(leaf, head) != null);
            return isSettled ? search(phi.operand(0), frame, across(head, 0, frame, after)) : null;
        }
        int taken = turns.size();
        turns.push(frame.turn(
                Kind.SKIPS_LOOP, Origin.token(head.statement().origin().start())));
        boolean isLeft = ends.stream().noneMatch(end -> isInside(end, head.statement()));
        Conditions entering =
                after.and(frame.terms.firstTest(head), false).and(isLeft ? anyExit(phi, head, frame) : null, true);
        skippedLoops += isLeft ? 1 : 0;
        UnsetPath path = isLeft && endsAtHostLimit(head, entering)
                ? null
                : search(phi.operand(0), frame, across(head, 0, frame, entering));
        skippedLoops -= isLeft ? 1 : 0;
        retreat(taken);
        if (path == null && phi.operandCount() > 1) {
            Conditions conditions = across(head, 1, frame, after);
            for (Guard guard : Guard.since(
                    head.point().guard(), head.edges().get(1).point().guard())) {
                conditions = conditions.and(frame.terms.of(guard), false);
            }
            repeated.put(head, conditions.all().size());
            path = search(phi.operand(1), frame, conditions);
            repeated.remove(head);
        }
        return path;
    }

    private static boolean isInside(@Nullable Site site, Stmt loop) {
        return site != null && (site.statement() == loop || isInside(site.parent(), loop));
    }

    /** That one of a loop's breaks is taken, if there are several and no phi after the loop tells them apart. */
    private static @Nullable Term anyExit(Value phi, Join head, Frame frame) {
        Ssa ssa = frame.facts.ssa();
        Join exit = ssa.site(head.statement()).join(Join.Kind.EXIT);
        if (exit.edges().size() < 2 || ssa.at(phi.variable(), exit.point()).value(phi.cell()) != phi) {
            return null;
        }
        Term any = new Term.Known(Constant.of(false));
        for (Edge edge : exit.edges()) {
            Term all = new Term.Known(Constant.of(true));
            for (Guard guard : Guard.since(head.point().guard(), edge.point().guard())) {
                Term term = frame.terms.of(guard);
                all = term == null ? all : Term.apply(Op.AND, List.of(all, term), Scalar.BOOL);
            }
            any = Term.apply(Op.OR, List.of(any, all), Scalar.BOOL);
        }
        return any;
    }

    /** A limit that the host defines, such as a number of steps, is not meant to end the loop before it starts. */
    private static boolean endsAtHostLimit(Join head, Conditions after) {
        return after.all().stream()
                .map(Conditions.Condition::term)
                .anyMatch(term -> term.leaves().anyMatch(Term.Leaf.UNDECLARED::equals)
                        && term.leaves().anyMatch(leaf -> phiOf(leaf, head) != null));
    }

    /** Going round a loop stands for any number of iterations, so what is computed in it could be anything. */
    private Conditions across(Join join, int edge, Frame frame, Conditions conditions) {
        boolean repeats = join.kind() == Join.Kind.LOOP_HEAD && edge > 0;
        return conditions.substitute(
                leaf -> {
                    Value phi = phiOf(leaf, join);
                    if (phi == null) {
                        return leaf;
                    }
                    Term operand = frame.terms.of(phi.operand(edge), leaf.scalar());
                    return repeats && operand instanceof Term.Applied
                            ? new Term.Leaf(List.of(phi), leaf.scalar())
                            : operand;
                },
                budget);
    }

    private static @Nullable Value phiOf(Term.Leaf leaf, Join join) {
        return leaf.identity() instanceof Value value && value.definition().join() == join ? value : null;
    }

    private Conditions guarded(Conditions after, Edge edge, @Nullable Guard common, Frame frame) {
        Conditions conditions = after;
        for (Guard guard = edge.point().guard(); guard != null && guard != common; guard = guard.parent()) {
            budget.spend(conditions.all().size());
            Term term = keepsSentinel(guard, frame.facts) ? new Term.Known(Constant.of(false)) : frame.terms.of(guard);
            conditions = conditions.and(term, true);
            if (guard.condition() != null && !(term instanceof Term.Known)) {
                Kind kind = switch (guard.kind()) {
                    case CASE -> Kind.CASE;
                    case TRUE -> Kind.TRUE;
                    default -> Kind.FALSE;
                };
                turns.push(frame.turn(kind, guard.condition().origin()));
            }
        }
        return conditions;
    }

    /** The first step of a running minimum or maximum is meant to beat the constant that it starts from. */
    private static boolean keepsSentinel(Guard guard, Facts facts) {
        if (guard.kind() != Guard.Kind.FALSE
                || !(guard.statement() instanceof Stmt.If branch)
                || !(branch.condition() instanceof Expr.Operation test && Relations.isRelation(test.op()))
                || test.op() == Op.EQUAL
                || test.op() == Op.NOT_EQUAL) {
            return false;
        }
        return test.operands().stream()
                .anyMatch(operand -> operand instanceof Expr.Load best
                        && facts.constants().of(best) != null
                        && branch.then().stream()
                                .anyMatch(step -> step instanceof Stmt.Assign update
                                        && update.target().root()
                                                == best.place().root()));
    }

    private @Nullable UnsetPath throughCall(Value value, Stmt.Call call, Frame caller, Conditions after) {
        Facts facts = cache.program.facts((Callee.Signature) call.callee());
        if (facts == null
                || facts.reachesRecursion()
                || facts.routine().parameters().size() != call.arguments().size()) {
            return null;
        }
        Frame callee = frame(facts, caller, call);
        for (Edge exit : facts.ssa().exits()) {
            Value inner = value.kind() == Definition.Kind.WRITE
                    ? callee.unset.returned(exit, value.component())
                    : passedOut(value, callee, exit);
            if (inner != null
                    && callee.unset.has(inner)
                    && (exit.jump() == null || exit.jump() instanceof Stmt.Return)) {
                int taken = turns.size();
                turns.push(caller.turn(Kind.CALLS, call.origin()));
                if (exit.jump() != null) {
                    turns.push(callee.turn(Kind.RETURNS, exit.jump().origin()));
                }
                Conditions conditions = after.substitute(leaf -> leaving(leaf, callee, exit), budget);
                int depth = ends.size();
                if (exit.jump() != null) {
                    ends.add(facts.ssa().site(exit.jump()));
                }
                UnsetPath path = search(inner, callee, guarded(conditions, exit, null, callee));
                ends.subList(depth, ends.size()).clear();
                retreat(taken);
                if (path != null) {
                    return path;
                }
            }
        }
        return null;
    }

    /** What a callee has at an exit in the parameter that an {@code out} argument's value comes from. */
    private static @Nullable Value passedOut(Value value, Frame callee, Edge exit) {
        int position = Objects.requireNonNull(callee.caller).unset.outPosition(value.definition());
        Ssa ssa = callee.facts.ssa();
        Variable parameter = position < 0 ? null : ssa.routine().parameters().get(position);
        Definition last = parameter != null && ssa.tracks(parameter) ? ssa.at(parameter, exit.point()) : null;
        return last != null && value.component() < last.size() ? last.value(value.component()) : null;
    }

    /** Says what the call gave its caller in the callee's terms. */
    private static Term leaving(Term.Leaf leaf, Frame callee, Edge exit) {
        if (!(leaf.identity() instanceof Value value)
                || callee.call == null
                || value.definition().statement() != callee.call) {
            return leaf;
        } else if (value.kind() == Definition.Kind.WRITE && value.definition().target() == callee.call.result()) {
            Expr result = callee.facts.ssa().returned(exit);
            return result == null ? leaf : callee.terms.of(result, value.component(), leaf.scalar());
        }
        Value inner = passedOut(value, callee, exit);
        return inner == null ? leaf : callee.terms.of(inner, leaf.scalar());
    }

    /** Puts the arguments of each call in place of its callee's parameters. */
    private Conditions inTermsOfTop(Conditions conditions, Frame frame) {
        Frame caller = frame.caller;
        Stmt.Call call = frame.call;
        if (caller == null || call == null) {
            return conditions;
        }
        return inTermsOfTop(
                conditions.substitute(
                        leaf -> {
                            if (!(leaf.identity() instanceof Value value && value.kind() == Definition.Kind.ENTRY)) {
                                return leaf;
                            }
                            int position = frame.facts.routine().parameters().indexOf(value.variable());
                            return position >= 0 && call.arguments().get(position) instanceof Stmt.Argument.In in
                                    ? caller.terms.of(in.value(), value.cell(), leaf.scalar())
                                    : leaf;
                        },
                        budget),
                caller);
    }

    private void retreat(int taken) {
        while (turns.size() > taken) {
            turns.pop();
        }
    }
}
