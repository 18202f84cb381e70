package org.glslflow.ide.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Value;
import org.glslflow.ide.api.Focus;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Walk;
import org.glslflow.ir.print.Infix;
import org.glslflow.origin.Origin;
import org.glslflow.source.SourceMap;
import org.jspecify.annotations.Nullable;

/** One run of a function on the path of a trace. Where the trace began, the caller is not known, and may be any. */
final class TracedCall {
    /** A call, seen from the function that makes it. */
    record Caller(TracedCall frame, Site site, Stmt.Call call) {}

    /** The runs whose caller is not known, which all the runs of one trace share. */
    private static final class Roots {
        final Map<Callee.Signature, TracedCall> functions = new HashMap<>();

        @Nullable
        List<TracedCall> initializers;
    }

    final Facts facts;
    final Ssa ssa;
    final SourceMap sourceMap;
    private final Focus focus;
    private final Roots roots;
    private final Map<Site, TracedCall> callees = new HashMap<>();
    private @Nullable List<Caller> callers;
    private boolean isInitializer;

    private TracedCall(Focus focus, Facts whole, Roots roots) {
        this.focus = focus;
        this.roots = roots;
        facts = whole.active();
        ssa = facts.ssa();
        sourceMap = focus.sourceMaps().apply(whole.routine().signature());
    }

    static TracedCall of(Focus focus) {
        return focus.global() == null
                ? new TracedCall(focus, focus.program().facts(focus.routine()), new Roots())
                : ofInitializer(focus, focus.routine(), new Roots());
    }

    private static TracedCall ofInitializer(Focus focus, Routine routine, Roots roots) {
        TracedCall frame = new TracedCall(focus, Facts.of(routine, focus.program()::summary), roots);
        frame.isInitializer = true;
        frame.callers = List.of();
        return frame;
    }

    boolean isInitializer() {
        return isInitializer;
    }

    /** What runs before the entry point, in order. */
    List<TracedCall> initializers() {
        if (roots.initializers == null) {
            roots.initializers = focus.initializers().get().stream()
                    .map(routine -> ofInitializer(focus, routine, roots))
                    .toList();
        }
        return roots.initializers;
    }

    /** A run of each initialiser and each function. */
    List<TracedCall> everything() {
        return Stream.concat(
                        initializers().stream(), focus.routines().get().stream().map(this::fromAnywhere))
                .toList();
    }

    private TracedCall fromAnywhere(Routine routine) {
        return roots.functions.computeIfAbsent(
                routine.signature(),
                key -> new TracedCall(focus, focus.program().facts(routine), roots));
    }

    Routine routine() {
        return facts.routine();
    }

    /** The run that a call starts, or null if the callee has no body. */
    @Nullable
    TracedCall enter(Site site, Stmt.Call call) {
        Routine callee = call.callee() instanceof Callee.Signature signature
                ? focus.program().routine(signature)
                : null;
        return callee == null
                ? null
                : callees.computeIfAbsent(site, key -> {
                    TracedCall frame = new TracedCall(focus, focus.program().facts(callee), roots);
                    frame.callers = List.of(new Caller(this, site, call));
                    return frame;
                });
    }

    List<Caller> callers() {
        if (callers == null) {
            List<Caller> found = new ArrayList<>();
            for (Routine other : routine().isEntryPoint()
                    ? List.<Routine>of()
                    : focus.routines().get()) {
                if (Facts.calleesOf(other).contains(routine().signature())) {
                    fromAnywhere(other).addCalls(routine().signature(), found);
                }
            }
            initializers().forEach(initializer -> initializer.addCalls(routine().signature(), found));
            callers = found;
        }
        return callers;
    }

    private void addCalls(Callee.Signature callee, List<Caller> found) {
        for (Site site : ssa.sites()) {
            if (site.statement() instanceof Stmt.Call call && call.callee().equals(callee)) {
                found.add(new Caller(this, site, call));
            }
        }
    }

    String text(Expr expression) {
        return expression.origin().isWritten() ? sourceMap.text(expression.origin()) : Infix.of(expression);
    }

    /** A statement without its declared type, and without the statements inside it. */
    String text(Stmt statement) {
        if (statement instanceof Stmt.Assign assign && assign.form() != Stmt.Assign.Form.COMPOUND) {
            boolean isNamed = assign.targetOrigin().isWritten()
                    && !assign.targetOrigin().equals(assign.value().origin());
            return (isNamed ? sourceMap.spell(assign.target(), sourceMap.letters(assign.targetOrigin())) + " = " : "")
                    + text(assign.value());
        } else if (statement instanceof Stmt.If || statement instanceof Stmt.Switch) {
            return (statement instanceof Stmt.If ? "if (" : "switch (")
                    + text(Walk.operands(statement).get(0)) + ")";
        } else if (statement instanceof Stmt.Return exit && exit.value() != null) {
            return "return " + text(exit.value());
        }
        return sourceMap.text(statement.origin());
    }

    /** Where to show a statement. One that nobody wrote is shown at what it computes, or at what holds it. */
    Origin origin(Site site) {
        Stmt statement = site.statement();
        Origin origin = Walk.blocks(statement).isEmpty() ? statement.origin() : Notation.head(statement);
        if (!origin.isWritten() && statement instanceof Stmt.Assign assign) {
            origin = assign.value().origin();
        }
        return origin.isWritten() || site.parent() == null ? origin : origin(site.parent());
    }

    /** The version that a call gives to a place that it names. */
    @SuppressWarnings("ReferenceEquality") // Two arguments may be equal places.
    static List<Value> written(Site site, @Nullable Place target) {
        return site.definitions().stream()
                .filter(version -> target != null && version.target() == target)
                .flatMap(version -> version.defined().stream())
                .toList();
    }
}
