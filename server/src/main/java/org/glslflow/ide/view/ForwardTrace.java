package org.glslflow.ide.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Use;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;

/** Follows values forward to the outputs that they affect. A condition affects all that runs, or does not, because of it. */
final class ForwardTrace {
    private final Steps steps;

    ForwardTrace(Steps steps) {
        this.steps = steps;
    }

    List<Integer> of(TracedCall frame, Collection<Value> values) {
        Set<Value> reached = new LinkedHashSet<>(values);
        for (Deque<Value> work = new ArrayDeque<>(values); !work.isEmpty(); ) {
            frame.ssa.merges(work.remove()).stream().filter(reached::add).forEach(work::add);
        }
        Map<Site, Set<Use>> readers = new TreeMap<>(Comparator.comparingInt(Site::index));
        Set<Variable> left = new LinkedHashSet<>();
        for (Value value : reached) {
            for (Use use : frame.ssa.uses(value)) {
                if (use.kind() == Use.Kind.EXIT || use.site() == null) {
                    left.add(use.variable());
                } else {
                    readers.computeIfAbsent(use.site(), key -> new LinkedHashSet<>())
                            .add(use);
                }
            }
        }
        List<Integer> found = new ArrayList<>();
        readers.forEach((site, uses) -> found.addAll(read(frame, site, uses, reached)));
        left.forEach(variable -> found.addAll(inCallers(frame, variable)));
        return found;
    }

    private List<Integer> read(TracedCall frame, Site site, Set<Use> uses, Set<Value> reached) {
        if (site.statement() instanceof Stmt.Assign assign
                && !site.definitions().isEmpty()) {
            List<Value> changed = defined(site).stream()
                    .filter(value -> !Collections.disjoint(reached, new Reads(frame.ssa).add(assign, value).values))
                    .toList();
            return changed.isEmpty() ? List.of() : List.of(write(frame, site, changed));
        }
        List<Integer> found = new ArrayList<>();
        for (Use use : uses) {
            Expr.Load load = use.load();
            TracedCall callee =
                    load == null && site.statement() instanceof Stmt.Call call ? frame.enter(site, call) : null;
            if (callee != null && callee.ssa.tracks(use.variable())) {
                found.add(steps.step(
                        frame, site, use.variable(), Trace.Role.CALL, () -> fromEntry(callee, use.variable())));
            } else {
                found.addAll(load == null ? List.of(whole(frame, site)) : of(frame, site, load));
            }
        }
        return found;
    }

    /** What an expression of a statement affects. */
    List<Integer> of(TracedCall frame, Site site, Expr part) {
        TracedCall callee = site.statement() instanceof Stmt.Call call ? frame.enter(site, call) : null;
        if (callee != null && site.statement() instanceof Stmt.Call call) {
            for (int i = 0; i < call.arguments().size(); i++) {
                Expr argument = call.arguments().get(i).read();
                Variable parameter = callee.routine().parameters().get(i);
                if (argument != null && Walk.any(argument, inner -> inner == part)) {
                    return List.of(steps.step(
                            List.of(callee, parameter),
                            frame,
                            argument.origin(),
                            parameter.name() + " = " + frame.text(argument),
                            Trace.Role.ARGUMENT,
                            () -> fromEntry(callee, parameter)));
                }
            }
        }
        return List.of(whole(frame, site));
    }

    private List<Integer> fromEntry(TracedCall callee, Variable variable) {
        return callee.ssa.tracks(variable)
                ? of(callee, BackwardTrace.cells(callee.ssa.initial(variable), List.of()))
                : List.of();
    }

    /** A statement, of which everything is affected. */
    int whole(TracedCall frame, Site site) {
        Stmt statement = site.statement();
        if (statement instanceof Stmt.If || statement instanceof Stmt.Switch) {
            return steps.step(frame, site, Trace.Role.CONDITION, Trace.Role.CONDITION, () -> decided(frame, site));
        } else if (statement instanceof Stmt.Return) {
            return steps.step(
                    frame,
                    site,
                    Trace.Role.VALUE,
                    Trace.Role.VALUE,
                    () -> frame.callers().stream()
                            .map(caller -> write(
                                    caller.frame(),
                                    caller.site(),
                                    TracedCall.written(
                                            caller.site(), caller.call().result())))
                            .toList());
        }
        return write(frame, site, defined(site));
    }

    private int write(TracedCall frame, Site site, List<Value> values) {
        return steps.step(frame, site, values, role(frame, site, values), () -> of(frame, values));
    }

    static Trace.Role role(TracedCall frame, Site site, List<Value> values) {
        Stmt statement = site.statement();
        boolean isSeen = statement instanceof Stmt.Jump
                || (statement instanceof Stmt.Call call
                        && call.callee() instanceof Callee.Intrinsic intrinsic
                        && intrinsic.hasSideEffects())
                || Walk.targets(statement).stream().anyMatch(target -> target.storage() == Storage.MEMORY)
                || values.stream()
                        .anyMatch(value -> (value.variable().storage() == Storage.OUTPUT
                                        || value.variable().storage() == Storage.PAYLOAD)
                                && frame.facts.liveness().isLive(value));
        return isSeen
                ? Trace.Role.OUTPUT
                : statement instanceof Stmt.Call
                        ? Trace.Role.CALL
                        : statement instanceof Stmt.Opaque ? Trace.Role.UNKNOWN : Trace.Role.VALUE;
    }

    /** The callers' versions of an {@code out} argument or a global. */
    private List<Integer> inCallers(TracedCall frame, Variable variable) {
        int position = frame.routine().parameters().indexOf(variable);
        List<Integer> found = new ArrayList<>();
        for (TracedCall.Caller caller : frame.callers()) {
            List<Value> values = position >= 0
                    ? TracedCall.written(
                            caller.site(),
                            caller.call().arguments().get(position).written())
                    : defined(caller.site()).stream()
                            .filter(value -> value.variable() == variable)
                            .toList();
            found.add(write(caller.frame(), caller.site(), values));
        }
        return found;
    }

    /** The statements inside a branch; those of its whole loop if it can leave that; and all later ones if it can return. */
    private List<Integer> decided(TracedCall frame, Site branch) {
        List<Site> sites = frame.ssa.sites();
        int start = branch.index() + 1;
        int end = endOf(branch);
        for (Site inner : sites.subList(start, end)) {
            if (inner.statement() instanceof Stmt.Return) {
                end = sites.size();
            } else if (inner.statement() instanceof Stmt.Jump jump && isLocal(jump)) {
                Site loop = target(inner, jump);
                start = Math.min(start, loop.index() + 1);
                end = Math.max(end, endOf(loop));
            }
        }
        return sites.subList(start, end).stream()
                .filter(site -> site.statement() instanceof Stmt.Assign
                        || site.statement() instanceof Stmt.Call
                        || (site.statement() instanceof Stmt.Return exit && exit.value() != null)
                        || (site.statement() instanceof Stmt.Jump jump && !isLocal(jump)))
                .map(site -> whole(frame, site))
                .toList();
    }

    private static boolean isLocal(Stmt.Jump jump) {
        return jump.kind() == Stmt.Jump.Kind.BREAK || jump.kind() == Stmt.Jump.Kind.CONTINUE;
    }

    private static Site target(Site site, Stmt.Jump jump) {
        Site outer = site.parent();
        boolean isTarget = site.statement() instanceof Stmt.Loop
                || (site.statement() instanceof Stmt.Switch && jump.kind() == Stmt.Jump.Kind.BREAK);
        return isTarget || outer == null ? site : target(outer, jump);
    }

    /** The index of the first site after those inside a statement. */
    private static int endOf(Site site) {
        int[] end = {site.index()};
        Walk.statements(List.of(site.statement()), statement -> end[0]++);
        return end[0];
    }

    private static List<Value> defined(Site site) {
        return site.definitions().stream()
                .flatMap(version -> version.defined().stream())
                .toList();
    }
}
