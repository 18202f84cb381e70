package org.glslflow.uniformity;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Edge;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Use;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.pipeline.Analysis;
import org.glslflow.pipeline.Program;
import org.jspecify.annotations.Nullable;

/** The dependence of each value of a routine. {@link ControlWalk} fills it in. */
public final class Uniformity {
    static final Analysis<Optional<Uniformity>> OF_ROUTINE =
            Analysis.result(Optional.empty(), (program, facts) -> Optional.of(new Uniformity(program, facts)));

    static final Analysis<Contract> CONTRACT = Analysis.summary(
            Contract.UNKNOWN, (program, facts) -> of(program, facts).contract());

    /** A call that all must reach together, or of a function that makes one. */
    record Meeting(Callee callee, Origin origin, List<Dependence> arguments, Control control) {}

    final Ssa ssa;
    final List<Meeting> meetings = new ArrayList<>();

    /** By site: the innermost loop that it is or is in. */
    final @Nullable Loop[] loops;

    Dependence returns = Dependence.CONSTANT;
    Dependence discards = Dependence.CONSTANT;
    long steering;

    /** False if the analysis gave up, which leaves its evidence of variation true, but not its claims of uniformity. */
    boolean isComplete = true;

    private final Dependence[] values;

    /** A loop, with what decides when each invocation leaves it. */
    static final class Loop {
        final @Nullable Loop outer;
        final int start;

        /** The variables that only opaque code or a callee may write in it. */
        final Set<Variable> doubted = new HashSet<>();

        int end = Integer.MAX_VALUE;
        Control breaks = Control.EVERYONE;
        Control returns = Control.EVERYONE;
        Control discards = Control.EVERYONE;

        Loop(@Nullable Loop outer, int start) {
            this.outer = outer;
            this.start = start;
        }
    }

    private Uniformity(Program program, Facts facts) {
        ssa = facts.ssa();
        loops = new Loop[ssa.sites().size()];
        values = new Dependence[ssa.values().size()];
        for (Value value : ssa.values()) {
            values[value.id()] =
                    value.kind() == Definition.Kind.ENTRY ? Dependence.onEntry(value, ssa) : Dependence.CONSTANT;
        }
        new ControlWalk(program, this).run();
    }

    public static Uniformity of(Program program, Facts facts) {
        Callee.Signature signature = facts.routine().signature();
        Optional<Uniformity> known =
                program.facts(signature) == facts ? program.get(OF_ROUTINE, signature) : Optional.empty();
        return known.orElseGet(() -> new Uniformity(program, facts));
    }

    /** Of a value as the site with some index reads it. Invocations that left a loop at different times took different ones. */
    public Dependence of(Value value, int reader) {
        Dependence dependence = isComplete ? values[value.id()] : values[value.id()].and(Dependence.UNKNOWN);
        Site site = value.definition().site();
        Loop loop = site == null ? null : loops[site.index()];
        for (; loop != null && (reader < loop.start || reader > loop.end); loop = loop.outer) {
            Dependence parting = loop.breaks.dependence();
            dependence =
                    dependence.and(loop.doubted.contains(value.variable()) ? parting.or(Dependence.CONSTANT) : parting);
        }
        return dependence;
    }

    /** Of all the cells of an expression. */
    public Dependence of(Expr expression, int reader) {
        Dependence dependence = Dependence.CONSTANT;
        for (Expr operand : expression.operands()) {
            dependence = dependence.and(of(operand, reader));
        }
        if (expression instanceof Expr.Load load) {
            // Invocations that read different slots of shared memory often do so to get the same value.
            boolean isShared = load.place().root() instanceof Variable variable && variable.is(Variable.Trait.SHARED);
            return isShared ? Dependence.UNKNOWN : dependence.and(loaded(load, reader));
        } else if (expression instanceof Expr.Builtin call) {
            return dependence.through(call.function());
        }
        return expression instanceof Expr.Unknown ? Dependence.UNKNOWN : dependence;
    }

    Dependence of(ExpressionCell part, int reader) {
        Value copied = ssa.loaded(part.expression(), part.cell());
        return copied != null ? of(copied, reader) : of(part.expression(), reader);
    }

    /** A struct often mixes settings with data, so it counts as varying only if all of it does. */
    private Dependence loaded(Expr.Load load, int reader) {
        Use use = ssa.use(load);
        if (use == null) {
            return Dependence.UNKNOWN;
        }
        boolean isOneNumber = use.isExact() && load.type() instanceof Type.Numeric;
        Dependence dependence = of(use.value(0), reader);
        for (int i = 1; i < use.size(); i++) {
            dependence =
                    isOneNumber ? dependence.and(of(use.value(i), reader)) : dependence.or(of(use.value(i), reader));
        }
        return dependence;
    }

    /** Returns whether that is news. */
    boolean raise(Value value, Dependence dependence) {
        Dependence old = values[value.id()];
        values[value.id()] = old.and(dependence);
        return !old.covers(dependence);
    }

    private Contract contract() {
        Routine routine = ssa.routine();
        List<Edge> exits = new ArrayList<>(ssa.exits());
        exits.removeIf(exit -> exit.jump() instanceof Stmt.Jump);
        List<List<Dependence>> parameters = new ArrayList<>();
        for (Variable parameter : routine.parameters()) {
            boolean isPassedOut = parameter.storage() != Storage.IN_PARAMETER && ssa.tracks(parameter);
            parameters.add(
                    isPassedOut
                            ? atExits(
                                    exits,
                                    parameter.type(),
                                    (exit, cell) ->
                                            of(ssa.at(parameter, exit.point()).value(cell), loops.length))
                            : List.of());
        }
        return new Contract(atExits(exits, routine.returnType(), this::returned), parameters, discards, steering);
    }

    private Dependence returned(Edge exit, int cell) {
        Expr result = ssa.returned(exit);
        if (result == null) {
            return Dependence.UNKNOWN;
        }
        int reader = ssa.site(Objects.requireNonNull(exit.jump())).index();
        return of(new ExpressionCell(result, cell).innermost(ssa.layout()), reader);
    }

    private List<Dependence> atExits(List<Edge> exits, Type type, BiFunction<Edge, Integer, Dependence> cell) {
        List<Dependence> cells = new ArrayList<>();
        for (int i = 0; i < ssa.layout().size(type); i++) {
            Dependence dependence = exits.size() > 1 ? returns : Dependence.CONSTANT;
            for (Edge exit : exits) {
                dependence = dependence.and(cell.apply(exit, i));
            }
            cells.add(dependence);
        }
        return cells;
    }
}
