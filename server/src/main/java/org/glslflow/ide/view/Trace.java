package org.glslflow.ide.view;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Value;
import org.glslflow.ide.api.Focus;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.origin.Origin;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/** Where the value at a cursor comes from and where it goes, component by component and through calls. */
public record Trace(Direction sources, Direction effects) {
    public enum Role {
        VALUE,
        CALL,
        /** What a call gives a parameter. */
        ARGUMENT,
        /** A branch that chooses among values. */
        CONDITION,
        INPUT,
        CONSTANT,
        UNSET,
        /** Something that is seen from outside: an output, a write to memory, or a {@code discard}. */
        OUTPUT,
        /** Code that is not understood. */
        UNKNOWN
    }

    /** {@code next} holds the numbers of the steps that are one further from the value. A loop makes them cyclic. */
    public record Step(String label, Role role, String function, Location location, List<Integer> next) {}

    /** Step 0 is the value itself. */
    public record Direction(List<Step> steps, boolean isComplete) {}

    /** Something that can be traced, with the first steps in each direction. */
    private record Start(
            Origin origin,
            String label,
            Supplier<Collection<Integer>> sources,
            Supplier<Collection<Integer>> effects) {}

    /** The trace of the smallest expression, target or call that holds the tokens from the focus to {@code lastToken}. */
    public static @Nullable Trace of(Focus focus, int lastToken, Runnable checkpoint) {
        TracedCall frame = TracedCall.of(focus);
        Steps back = new Steps();
        Steps forward = new Steps();
        Origin wanted = new Origin(focus.token(), Math.max(focus.token(), lastToken) + 1);
        List<Start> starts = new ArrayList<>();
        for (Site site : frame.ssa.sites()) {
            addStarts(frame, site, wanted, new BackwardTrace(back), new ForwardTrace(forward), starts);
        }
        for (Variable parameter : frame.routine().parameters()) {
            Origin origin = frame.sourceMap.declarationOf(parameter);
            if (origin.contains(wanted) && frame.ssa.tracks(parameter)) {
                starts.add(values(
                        frame,
                        origin,
                        parameter.name(),
                        BackwardTrace.cells(frame.ssa.initial(parameter), List.of()),
                        new BackwardTrace(back),
                        new ForwardTrace(forward)));
            }
        }
        Focus.Global global = focus.global();
        if (global != null) {
            starts.add(
                    0,
                    new Start(
                            Origin.token(focus.token()),
                            global.name(),
                            () -> new BackwardTrace(back).initialized(frame, global.holds(), List.of()),
                            () -> new ForwardTrace(forward).ofGlobal(frame, global.holds())));
        }
        Start start = starts.stream()
                .min(Comparator.comparingInt(each -> each.origin.end() - each.origin.start()))
                .orElse(null);
        if (start == null) {
            return null;
        }
        back.step(List.of(), frame, start.origin, start.label, Role.VALUE, start.sources);
        forward.step(List.of(), frame, start.origin, start.label, Role.VALUE, start.effects);
        return new Trace(back.explore(checkpoint), forward.explore(checkpoint));
    }

    private static void addStarts(
            TracedCall frame,
            Site site,
            Origin wanted,
            BackwardTrace sources,
            ForwardTrace effects,
            List<Start> starts) {
        Stmt statement = site.statement();
        for (Expr operand : Walk.operands(statement)) {
            Walk.expressions(operand, part -> {
                if (part.origin().contains(wanted)) {
                    starts.add(new Start(
                            part.origin(),
                            frame.text(part),
                            () -> sources.of(frame, part),
                            () -> effects.of(frame, site, part)));
                }
            });
        }
        if (statement instanceof Stmt.Assign assign
                && (assign.targetOrigin().contains(wanted) || assign.origin().contains(wanted))) {
            List<Value> values = TracedCall.written(site, assign.target());
            Origin origin = assign.targetOrigin().contains(wanted) ? assign.targetOrigin() : assign.origin();
            boolean isOutput = ForwardTrace.role(frame, site, values) == Role.OUTPUT;
            starts.add(new Start(
                    origin,
                    frame.text(assign),
                    () -> sources.of(frame, site),
                    () -> isOutput ? List.of(effects.whole(frame, site)) : effects.of(frame, values)));
        } else if (statement instanceof Stmt.Call call && call.origin().contains(wanted)) {
            List<Value> result = TracedCall.written(site, call.result());
            starts.add(new Start(
                    call.origin(),
                    frame.text(call),
                    () -> result.isEmpty()
                            ? sources.of(frame, site)
                            : sources.inCallee(frame, site, call, null, Set.of()),
                    () -> List.of(effects.whole(frame, site))));
        }
        for (Stmt.Argument argument :
                statement instanceof Stmt.Call call ? call.arguments() : List.<Stmt.Argument>of()) {
            if (argument instanceof Stmt.Argument.Out out && out.origin().contains(wanted)) {
                starts.add(values(
                        frame,
                        out.origin(),
                        frame.sourceMap.text(out.origin()),
                        TracedCall.written(site, out.place()),
                        sources,
                        effects));
            }
        }
    }

    private static Start values(
            TracedCall frame,
            Origin origin,
            String label,
            List<Value> values,
            BackwardTrace sources,
            ForwardTrace effects) {
        return new Start(origin, label, () -> sources.of(frame, values), () -> effects.of(frame, values));
    }
}
