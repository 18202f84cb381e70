package org.glslflow.ide.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Edge;
import org.glslflow.analysis.Join;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Follows values back to the inputs that feed them. A phi is no step of its own: it leads to the writes that it merges, and
 * to the conditions that choose among them.
 */
final class BackwardTrace {
    private final Steps steps;

    BackwardTrace(Steps steps) {
        this.steps = steps;
    }

    List<Integer> of(TracedCall frame, Expr expression) {
        return of(frame, new Reads(frame.ssa).add(expression, Reads.ALL_CELLS));
    }

    /** What everything that a statement computes comes from. */
    List<Integer> of(TracedCall frame, Site site) {
        List<Integer> found = new ArrayList<>();
        Walk.operands(site.statement()).forEach(operand -> found.addAll(of(frame, operand)));
        return found;
    }

    private List<Integer> of(TracedCall frame, Reads reads) {
        List<Integer> found = of(frame, reads.values);
        for (Expr.Load input : reads.inputs) {
            String text = frame.sourceMap.spell(input.place(), frame.sourceMap.letters(input.origin()));
            boolean isConstant = input.place().root() instanceof Variable variable && variable.is(Variable.Trait.CONST);
            found.add(steps.step(
                    List.of(frame, text, input.origin()),
                    frame,
                    input.origin(),
                    text,
                    isConstant ? Trace.Role.CONSTANT : Trace.Role.INPUT,
                    List::of));
        }
        for (Expr unknown : reads.unknowns) {
            found.add(steps.step(
                    List.of(frame, unknown.origin()),
                    frame,
                    unknown.origin(),
                    frame.text(unknown),
                    Trace.Role.UNKNOWN,
                    List::of));
        }
        return found;
    }

    List<Integer> of(TracedCall frame, Collection<Value> values) {
        Map<Definition, Set<Value>> writes = new LinkedHashMap<>();
        Set<Site> conditions = new LinkedHashSet<>();
        Set<Join> joins = new HashSet<>();
        Set<Value> seen = new HashSet<>(values);
        for (Deque<Value> work = new ArrayDeque<>(values); !work.isEmpty(); ) {
            Value value = work.remove();
            Join join = value.definition().join();
            if (join != null && joins.add(join)) {
                addDeciding(frame, join, conditions);
            } else if (join == null && !value.variable().storage().isReadOnly()) {
                writes.computeIfAbsent(value.definition(), key -> new LinkedHashSet<>())
                        .add(value);
            }
            IntStream.range(0, value.operandCount())
                    .mapToObj(value::operand)
                    .filter(seen::add)
                    .forEach(work::add);
        }
        List<Integer> found = new ArrayList<>();
        writes.forEach((version, some) -> found.addAll(write(frame, version, some)));
        conditions.forEach(site -> found.add(condition(frame, site)));
        return found;
    }

    private static void addDeciding(TracedCall frame, Join join, Set<Site> conditions) {
        Site own = frame.ssa.site(join.statement());
        if (!(join.statement() instanceof Stmt.Loop)) {
            conditions.add(own);
        }
        // How often a loop ran is decided by the ways out of it.
        for (Join each : join.kind() == Join.Kind.LOOP_HEAD ? own.joins() : List.of(join)) {
            each.edges().forEach(edge -> addEnclosing(frame, edge.jump(), own, conditions));
        }
    }

    private static void addEnclosing(
            TracedCall frame, @Nullable Stmt jump, @Nullable Site outer, Set<Site> conditions) {
        for (Site site = jump == null ? null : frame.ssa.site(jump).parent();
                site != null && site != outer;
                site = site.parent()) {
            if (!(site.statement() instanceof Stmt.Loop)) {
                conditions.add(site);
            }
        }
    }

    private int condition(TracedCall frame, Site site) {
        return steps.step(frame, site, Trace.Role.CONDITION, Trace.Role.CONDITION, () -> of(frame, site));
    }

    private List<Integer> write(TracedCall frame, Definition version, Set<Value> values) {
        Site site = version.site();
        Variable variable = version.variable();
        if (version.kind() == Definition.Kind.UNDEF) {
            return List.of(steps.step(
                    List.of(frame, version),
                    frame,
                    site == null ? Origin.NONE : frame.origin(site),
                    variable.name(),
                    Trace.Role.UNSET,
                    List::of));
        } else if (site == null) {
            return onEntry(frame, variable, values);
        } else if (site.statement() instanceof Stmt.Assign assign) {
            Reads reads = new Reads(frame.ssa);
            values.forEach(value -> reads.add(assign, value));
            return List.of(steps.step(
                    frame,
                    site,
                    values,
                    reads.isConstant() ? Trace.Role.CONSTANT : Trace.Role.VALUE,
                    () -> of(frame, reads)));
        } else if (site.statement() instanceof Stmt.Call call) {
            return List.of(steps.step(
                    frame, site, values, Trace.Role.CALL, () -> inCallee(frame, site, call, version, values)));
        }
        return List.of(steps.step(frame, site, values, Trace.Role.UNKNOWN, List::of));
    }

    /** What callers pass in a parameter or leave in a global. */
    private List<Integer> onEntry(TracedCall frame, Variable variable, Set<Value> values) {
        int position = frame.routine().parameters().indexOf(variable);
        List<Integer> found = new ArrayList<>();
        for (TracedCall.Caller caller : frame.callers()) {
            TracedCall outer = caller.frame();
            Expr argument = position < 0
                    ? null
                    : caller.call().arguments().get(position).read();
            if (argument != null) {
                Reads reads = new Reads(outer.ssa);
                values.forEach(value -> reads.add(argument, value.cell()));
                found.add(steps.step(
                        List.of(frame, caller.site(), values),
                        outer,
                        argument.origin(),
                        variable.name() + " = " + outer.text(argument),
                        Trace.Role.ARGUMENT,
                        () -> of(outer, reads)));
            } else if (outer.ssa.tracks(variable)) {
                found.add(steps.step(
                        outer,
                        caller.site(),
                        values,
                        Trace.Role.CALL,
                        () -> of(
                                outer,
                                cells(
                                        outer.ssa.at(variable, caller.site().before()),
                                        values.stream().map(Value::cell).toList()))));
            }
        }
        if (found.isEmpty() && position < 0) {
            found.addAll(initialized(
                    frame,
                    place -> place.root() == variable,
                    values.stream().map(Value::cell).toList()));
        }
        return !found.isEmpty()
                ? found
                : List.of(steps.step(
                        List.of(frame, variable), frame, Origin.NONE, variable.name(), Trace.Role.INPUT, List::of));
    }

    /** What gives some cells of a global, or all if none is named, their first values. */
    List<Integer> initialized(TracedCall frame, Predicate<Place> isGlobal, List<Integer> cells) {
        List<Integer> found = new ArrayList<>();
        for (TracedCall initializer : frame.initializers()) {
            for (Definition version : initializer.ssa.definitions()) {
                Place target = version.target();
                if (target != null && isGlobal.test(target)) {
                    found.addAll(write(initializer, version, new LinkedHashSet<>(cells(version, cells))));
                }
            }
        }
        return found;
    }

    /** What a callee returns, or leaves in an argument or a global. */
    @SuppressWarnings("ReferenceEquality") // Two arguments may be equal places.
    List<Integer> inCallee(
            TracedCall frame, Site site, Stmt.Call call, @Nullable Definition version, Set<Value> values) {
        TracedCall callee = frame.enter(site, call);
        if (callee == null) {
            return of(frame, site);
        }
        Place target = version == null ? null : version.target();
        boolean isResult = version == null || (target != null && target == call.result());
        Variable left = version == null ? null : version.variable();
        for (int i = 0; i < call.arguments().size() && target != null; i++) {
            left = call.arguments().get(i).written() == target
                    ? callee.routine().parameters().get(i)
                    : left;
        }
        List<Integer> cells = target != null && !target.isWhole()
                ? List.of()
                : values.stream().map(Value::cell).toList();
        List<Integer> found = new ArrayList<>();
        Set<Site> conditions = new LinkedHashSet<>();
        for (Edge exit : callee.ssa.exits()) {
            if (exit.jump() instanceof Stmt.Jump) {
                continue;
            }
            addEnclosing(callee, exit.jump(), null, conditions);
            if (isResult && exit.jump() instanceof Stmt.Return returned && returned.value() != null) {
                Reads reads = new Reads(callee.ssa);
                (cells.isEmpty() ? List.of(Reads.ALL_CELLS) : cells)
                        .forEach(cell -> reads.add(Objects.requireNonNull(returned.value()), cell));
                found.add(steps.step(
                        callee, callee.ssa.site(returned), cells, Trace.Role.VALUE, () -> of(callee, reads)));
            } else if (!isResult && left != null && callee.ssa.tracks(left)) {
                found.addAll(of(callee, cells(callee.ssa.at(left, exit.point()), cells)));
            }
        }
        conditions.forEach(each -> found.add(condition(callee, each)));
        return found;
    }

    /** The values of some cells, or of all if none is named. */
    static List<Value> cells(Definition version, List<Integer> cells) {
        return IntStream.range(0, version.size())
                .filter(cell -> cells.isEmpty() || cells.contains(cell))
                .mapToObj(version::value)
                .toList();
    }
}
