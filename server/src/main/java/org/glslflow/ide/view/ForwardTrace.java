package org.glslflow.ide.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Use;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.jspecify.annotations.Nullable;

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
        Map<Variable, Set<Integer>> left = new LinkedHashMap<>();
        for (Value value : reached) {
            for (Use use : frame.ssa.uses(value)) {
                if (use.kind() == Use.Kind.EXIT || use.site() == null) {
                    left.computeIfAbsent(use.variable(), key -> new TreeSet<>()).add(value.cell());
                } else {
                    readers.computeIfAbsent(use.site(), key -> new LinkedHashSet<>())
                            .add(use);
                }
            }
        }
        List<Integer> found = new ArrayList<>();
        readers.forEach((site, uses) -> found.addAll(read(frame, site, uses, reached)));
        left.forEach((variable, cells) -> found.addAll(inCallers(frame, variable, List.copyOf(cells))));
        return found;
    }

    private List<Integer> read(TracedCall frame, Site site, Set<Use> uses, Set<Value> reached) {
        List<Integer> found = new ArrayList<>();
        if (uses.stream().anyMatch(use -> use.load() != null)) {
            found.addAll(follow(frame, site, reads -> !Collections.disjoint(reached, reads.values)));
        }
        TracedCall callee = site.statement() instanceof Stmt.Call call ? frame.enter(site, call) : null;
        for (Use use : uses) {
            Variable variable = use.variable();
            if (use.load() == null && callee != null && callee.ssa.tracks(variable)) {
                List<Integer> cells = IntStream.range(0, use.size())
                        .mapToObj(use::value)
                        .filter(reached::contains)
                        .map(Value::cell)
                        .toList();
                found.add(steps.step(
                        frame,
                        site,
                        List.of(variable, cells),
                        Trace.Role.CALL,
                        () -> fromEntry(callee, variable, cells)));
            } else if (use.load() == null) {
                found.add(whole(frame, site));
            }
        }
        return found;
    }

    /** What an expression of a statement affects. */
    List<Integer> of(TracedCall frame, Site site, Expr part) {
        return follow(frame, site, reads -> reads.includes(part));
    }

    /** What a global affects, wherever it is read. */
    List<Integer> ofGlobal(TracedCall frame, Predicate<Place> isGlobal) {
        List<Integer> found = new ArrayList<>();
        for (TracedCall reader : frame.everything()) {
            for (Site site : reader.ssa.sites()) {
                for (Expr operand : Walk.operands(site.statement())) {
                    Walk.expressions(operand, part -> {
                        if (part instanceof Expr.Load load && isGlobal.test(load.place())) {
                            found.addAll(of(reader, site, load));
                        }
                    });
                }
            }
        }
        return found;
    }

    /** Follows those cells that a statement stores, returns or passes whose reads are affected. */
    private List<Integer> follow(TracedCall frame, Site site, Predicate<Reads> isAffected) {
        Stmt statement = site.statement();
        if (statement instanceof Stmt.Assign assign && !site.definitions().isEmpty()) {
            List<Value> changed = defined(site).stream()
                    .filter(value -> isAffected.test(new Reads(frame.ssa).add(assign, value)))
                    .toList();
            return changed.isEmpty() ? List.of() : List.of(write(frame, site, changed));
        } else if (statement instanceof Stmt.Return exit && exit.value() != null) {
            List<Integer> cells = affectedCells(frame, exit.value(), isAffected);
            return cells.isEmpty() ? List.of() : List.of(returned(frame, site, cells));
        }
        TracedCall callee = statement instanceof Stmt.Call call ? frame.enter(site, call) : null;
        List<Integer> found = new ArrayList<>();
        for (int i = 0; callee != null && i < callee.routine().parameters().size(); i++) {
            Expr argument = ((Stmt.Call) statement).arguments().get(i).read();
            Variable parameter = callee.routine().parameters().get(i);
            List<Integer> cells = argument == null ? List.of() : affectedCells(frame, argument, isAffected);
            if (argument != null && !cells.isEmpty()) {
                found.add(steps.step(
                        List.of(callee, parameter, cells),
                        frame,
                        argument.origin(),
                        parameter.name() + " = " + frame.text(argument),
                        Trace.Role.ARGUMENT,
                        () -> fromEntry(callee, parameter, cells)));
            }
        }
        boolean isRead = Walk.operands(statement).stream()
                .anyMatch(operand -> isAffected.test(new Reads(frame.ssa).add(operand, Reads.ALL_CELLS)));
        return found.isEmpty() && isRead ? List.of(whole(frame, site)) : found;
    }

    private static List<Integer> affectedCells(TracedCall frame, Expr expression, Predicate<Reads> isAffected) {
        return IntStream.range(0, Math.max(1, frame.ssa.layout().size(expression.type())))
                .filter(cell -> isAffected.test(new Reads(frame.ssa).add(expression, cell)))
                .boxed()
                .toList();
    }

    private List<Integer> fromEntry(TracedCall callee, Variable variable, List<Integer> cells) {
        return callee.ssa.tracks(variable)
                ? of(callee, BackwardTrace.cells(callee.ssa.initial(variable), cells))
                : List.of();
    }

    private int returned(TracedCall frame, Site site, List<Integer> cells) {
        return steps.step(
                frame,
                site,
                cells,
                frame.routine().isCalledByHost() ? Trace.Role.OUTPUT : Trace.Role.VALUE,
                () -> frame.callers().stream()
                        .map(caller -> received(caller, caller.call().result(), cells))
                        .toList());
    }

    /** The write of a result or an {@code out} argument. Only a whole variable numbers its cells as the callee does. */
    private int received(TracedCall.Caller caller, @Nullable Place target, List<Integer> cells) {
        boolean isAll = cells.isEmpty() || target == null || !target.isWhole();
        return write(
                caller.frame(),
                caller.site(),
                TracedCall.written(caller.site(), target).stream()
                        .filter(value -> isAll || cells.contains(value.cell()))
                        .toList());
    }

    /** A statement, of which everything is affected. */
    int whole(TracedCall frame, Site site) {
        Stmt statement = site.statement();
        if (statement instanceof Stmt.If || statement instanceof Stmt.Switch) {
            return steps.step(frame, site, Trace.Role.CONDITION, Trace.Role.CONDITION, () -> decided(frame, site));
        } else if (statement instanceof Stmt.Return) {
            return returned(frame, site, List.of());
        }
        List<Value> values = defined(site);
        TracedCall callee = statement instanceof Stmt.Call call ? frame.enter(site, call) : null;
        if (callee == null || !isSeenOutside(frame, site)) {
            return write(frame, site, values);
        }
        return steps.step(frame, site, callee, role(frame, site, values), () -> {
            List<Integer> found = new ArrayList<>(of(frame, values));
            callee.ssa.sites().stream()
                    .filter(inner -> isSeenOutside(callee, inner))
                    .forEach(inner -> found.add(whole(callee, inner)));
            return found;
        });
    }

    /** Whether a statement, or a function that it calls, discards, emits or writes memory. */
    private static boolean isSeenOutside(TracedCall frame, Site site) {
        return isOutput(site.statement())
                || (site.statement() instanceof Stmt.Call call
                        && call.callee() instanceof Callee.Signature signature
                        && Effect.areSideEffects(
                                frame.facts.summaryOf(signature).effects()));
    }

    private static boolean isOutput(Stmt statement) {
        return (statement instanceof Stmt.Jump jump && !isLocal(jump))
                || (statement instanceof Stmt.Call call
                        && call.callee() instanceof Callee.Intrinsic intrinsic
                        && intrinsic.hasSideEffects())
                || Walk.targets(statement).stream().anyMatch(target -> target.storage() == Storage.MEMORY);
    }

    private int write(TracedCall frame, Site site, List<Value> values) {
        return steps.step(frame, site, values, role(frame, site, values), () -> of(frame, values));
    }

    static Trace.Role role(TracedCall frame, Site site, List<Value> values) {
        Stmt statement = site.statement();
        boolean isSeen = isOutput(statement)
                || values.stream()
                        .anyMatch(value -> leavesShader(frame, value.variable().storage())
                                && frame.facts.liveness().isLive(value));
        return isSeen
                ? Trace.Role.OUTPUT
                : statement instanceof Stmt.Call
                        ? Trace.Role.CALL
                        : statement instanceof Stmt.Opaque ? Trace.Role.UNKNOWN : Trace.Role.VALUE;
    }

    private static boolean leavesShader(TracedCall frame, Storage storage) {
        return storage == Storage.OUTPUT
                || storage == Storage.PAYLOAD
                || (frame.routine().isCalledByHost() && storage.isParameter() && storage != Storage.IN_PARAMETER);
    }

    /** Where some cells of an {@code out} argument or a global go when a run ends. */
    private List<Integer> inCallers(TracedCall frame, Variable variable, List<Integer> cells) {
        int position = frame.routine().parameters().indexOf(variable);
        List<Integer> found = new ArrayList<>();
        for (TracedCall next : frame.isInitializer() ? frame.everything() : List.<TracedCall>of()) {
            if (next.callers().isEmpty()
                    && !next.routine().signature().equals(frame.routine().signature())) {
                found.addAll(fromEntry(next, variable, cells));
            }
        }
        for (TracedCall.Caller caller : frame.callers()) {
            found.add(
                    position >= 0
                            ? received(
                                    caller,
                                    caller.call().arguments().get(position).written(),
                                    cells)
                            : write(
                                    caller.frame(),
                                    caller.site(),
                                    defined(caller.site()).stream()
                                            .filter(value ->
                                                    value.variable() == variable && cells.contains(value.cell()))
                                            .toList()));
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
