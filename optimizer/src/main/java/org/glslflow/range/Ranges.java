package org.glslflow.range;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Edge;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Guard;
import org.glslflow.analysis.Join;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Use;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.pipeline.Analysis;
import org.glslflow.pipeline.Program;
import org.jspecify.annotations.Nullable;

/**
 * The ranges in one routine, worked out on demand along SSA edges. A read narrows its value by the comparisons that guard
 * it, and a guard that involves the value in any other way leaves the bounds but takes away the evidence. Loops are
 * solved by {@link Induction}, so nothing is iterated and no answer depends on the order of the questions.
 *
 * <p>It asks the program about callees, so it must not outlive the question that it was made for.
 */
public final class Ranges {
    private static final int NEAREST_GUARDS = 24;

    /** The components of what a function returns, whatever its arguments are. */
    private static final Analysis<List<Interval>> RETURNED =
            Analysis.summary(List.of(), (program, facts) -> new Ranges(program, facts).returned());

    final Program program;
    final Ssa ssa;
    private final Transfer transfer;
    private final @Nullable Interval[] values;
    private final IdentityHashMap<Expr, @Nullable Interval[]> expressions = new IdentityHashMap<>();
    private final IdentityHashMap<Guard, List<Assumption>> assumptions = new IdentityHashMap<>(4);

    private final IdentityHashMap<Guard, Boolean> feasible = new IdentityHashMap<>(4);
    private @Nullable List<Operation> operations;
    private @Nullable List<DomainError> domainErrors;

    public Ranges(Program program, Facts facts) {
        this.program = program;
        ssa = facts.ssa();
        transfer = new Transfer(ssa, this::of);
        values = new Interval[ssa.values().size()];
    }

    /** The range of one component of a scalar, a vector or a matrix. Nothing is known of a cell of anything else. */
    public Interval of(Expr expression, int component) {
        int size = Transfer.sizeOf(expression);
        if (size == 0) {
            return transfer.unknown(expression);
        }
        @Nullable Interval[] known = expressions.get(expression);
        if (known == null) {
            known = new Interval[size];
            expressions.put(expression, known);
        }
        Interval range = known[component];
        if (range == null) {
            range = expression instanceof Expr.Load load
                    ? load(load, component)
                    : transfer.apply(expression, component);
            known[component] = range;
        }
        return range;
    }

    /** The built-ins and divisions whose arguments leave their domains. */
    public List<DomainError> domainErrors() {
        if (domainErrors == null) {
            domainErrors = DomainError.in(this);
        }
        return domainErrors;
    }

    public Interval of(ExpressionCell cell) {
        return of(cell.expression(), cell.cell());
    }

    /** The range that a scalar would have if none of its own reads were narrowed by a condition. */
    public Interval unguarded(Expr expression, int component) {
        if (!(expression instanceof Expr.Load) && Transfer.sizeOf(expression) > 0) {
            return new Transfer(ssa, this::unguarded).apply(expression, component);
        }
        Value value = ssa.loaded(expression, component);
        return value == null ? of(expression, component) : of(value, Transfer.scalarOf(expression));
    }

    /** Whether a condition on the way to an expression involves what one of its cells is computed from. */
    public boolean isTested(Site site, ExpressionCell cell) {
        long sources = of(cell).sources();
        Guard guard = ssa.guard(site, cell.expression());
        for (int depth = 0; guard != null && depth < NEAREST_GUARDS; guard = guard.parent(), depth++) {
            if (guard.condition() != null
                    && !isLoopTest(guard.statement())
                    && (of(guard.condition(), 0).sources() & sources) != 0) {
                return true;
            }
        }
        return guard != null;
    }

    /** Whether a statement is the test of a {@code for}, a {@code while} or a {@code do}. */
    public static boolean isLoopTest(Stmt statement) {
        return statement instanceof Stmt.If test
                && test.then().isEmpty()
                && test.otherwise().size() == 1
                && test.otherwise().get(0) instanceof Stmt.Jump jump
                && !jump.origin().isWritten();
    }

    /** Visits each operator and built-in call in the statements that can be reached, after its operands. */
    public void forEachOperation(BiConsumer<Site, Expr> visitor) {
        if (operations == null) {
            operations = new ArrayList<>();
            for (Site site : ssa.sites()) {
                if (site.before().isReachable()) {
                    addOperations(site, Walk.operands(site.statement()), operations);
                }
            }
        }
        for (Operation operation : operations) {
            visitor.accept(operation.site, operation.expression);
        }
    }

    private record Operation(Site site, Expr expression) {}

    private static void addOperations(Site site, List<Expr> expressions, List<Operation> operations) {
        for (Expr expression : expressions) {
            addOperations(site, expression.operands(), operations);
            if (expression instanceof Expr.Operation || expression instanceof Expr.Builtin) {
                operations.add(new Operation(site, expression));
            }
        }
    }

    /** Whether an expression of a statement can be reached, and the ranges allow the conditions that lead to it. */
    public boolean isEvaluated(Site site, Expr expression) {
        return site.before().isReachable() && isFeasible(ssa.guard(site, expression));
    }

    private boolean isFeasible(@Nullable Guard guard) {
        Boolean known = guard == null ? Boolean.TRUE : feasible.get(guard);
        if (known == null && guard != null) {
            known = isFeasible(guard.parent()) && !contradicts(guard);
            feasible.put(guard, known);
        }
        return Boolean.TRUE.equals(known);
    }

    private boolean contradicts(Guard guard) {
        return guard.condition() != null
                && guard.kind() != Guard.Kind.CASE
                && of(guard.condition(), 0).is(guard.kind() == Guard.Kind.TRUE ? 0 : 1);
    }

    private Interval load(Expr.Load load, int component) {
        Use use = ssa.use(load);
        if (use == null || !use.isExact()) {
            return transfer.unknown(load);
        }
        Scalar scalar = Transfer.scalarOf(load);
        Interval range = of(use.value(component), scalar);
        // A variable that holds a constant is how many authors write a knob.
        return range.isConstant()
                ? range.tunable()
                : narrowed(use.value(component), scalar, use.point().guard());
    }

    /** The range of a value under a guard. */
    public Interval narrowed(Value value, Scalar scalar, @Nullable Guard innermost) {
        Interval range = of(value, scalar);
        boolean isInvolved = false;
        // The guards that an assignment is under have already had their say in what it read.
        Site site = value.definition().site();
        Guard counted = site != null && site.statement() instanceof Stmt.Assign && value.kind() == Definition.Kind.WRITE
                ? site.before().guard()
                : null;
        boolean isCounted = false;
        Guard guard = innermost;
        for (int depth = 0; guard != null && depth < NEAREST_GUARDS; guard = guard.parent(), depth++) {
            isCounted |= guard == counted;
            for (Assumption assumption : assumptions.computeIfAbsent(guard, Assumption::of)) {
                Assumption.Comparison test = assumption.about(value, ssa);
                if (test != null) {
                    range = range.where(test.relation(), of(test.other(), 0), scalar);
                } else if (!isInvolved && !isCounted) {
                    isInvolved = (of(assumption.condition(), 0).sources() & range.sources()) != 0;
                }
            }
        }
        return isInvolved || guard != null ? range.loose() : range;
    }

    private Interval of(Value value, Scalar scalar) {
        Interval range = values[value.id()];
        if (range == null) {
            range = define(value, scalar);
            range = value.variable().is(Variable.Trait.CONFIGURED)
                    ? Interval.any(scalar).loose().from(range)
                    : range;
            values[value.id()] = range;
        }
        return range;
    }

    private Interval define(Value value, Scalar scalar) {
        Definition definition = value.definition();
        Join join = definition.join();
        ExpressionCell part = ExpressionCell.storedIn(value, ssa.layout());
        if (join != null) {
            return merged(value, scalar, join);
        } else if (part != null && Transfer.sizeOf(part.expression()) > 0) {
            return of(part.expression(), part.cell());
        }
        Use copied = part != null && part.expression() instanceof Expr.Load load ? ssa.use(load) : null;
        if (part != null && copied != null && copied.isExact()) {
            return narrowed(copied.value(part.cell()), scalar, copied.point().guard());
        } else if (definition.site() != null && definition.statement() instanceof Stmt.Call call) {
            return called(call, value, scalar).fromSource(definition.site().index());
        }
        return Interval.any(scalar).fromSource(value.id());
    }

    private Interval merged(Value phi, Scalar scalar, Join join) {
        Interval range =
                narrowed(phi.operand(0), scalar, join.edges().get(0).point().guard());
        if (join.kind() == Join.Kind.LOOP_HEAD) {
            // The phis of one loop move together.
            int loop = Objects.requireNonNull(phi.definition().site()).index();
            return phi.operandCount() == 1
                    ? range
                    : new Induction(ssa, phi, scalar, this::of)
                            .range(range, join)
                            .fromSource(loop);
        }
        for (int i = 1; i < phi.operandCount(); i++) {
            range = range.hull(
                    narrowed(phi.operand(i), scalar, join.edges().get(i).point().guard()));
        }
        return chosenBy(range, join.edges(), join.point().guard());
    }

    /** Ties a merge to the conditions that choose among its edges. One that is constant leaves no evidence for any. */
    private Interval chosenBy(Interval merge, List<Edge> edges, @Nullable Guard common) {
        Interval range = merge;
        for (Edge edge : edges) {
            Guard guard = edge.point().guard();
            for (int depth = 0;
                    guard != null && guard != common && depth < NEAREST_GUARDS;
                    guard = guard.parent(), depth++) {
                Interval condition = guard.condition() == null ? Interval.of(1).tunable() : of(guard.condition(), 0);
                range = condition.isConstant() ? range.from(condition).loose() : range.from(condition);
            }
        }
        return range;
    }

    /** The callee's evidence assumes that nothing is known about its arguments. */
    private Interval called(Stmt.Call call, Value value, Scalar scalar) {
        Interval range = Interval.any(scalar);
        if (call.callee() instanceof Callee.Signature callee
                && value.kind() == Definition.Kind.WRITE
                && value.definition().target() == call.result()) {
            List<Interval> returned = program.get(RETURNED, callee);
            range = value.component() < returned.size() ? returned.get(value.component()) : range;
        }
        for (Expr argument : Walk.operands(call)) {
            for (int i = 0; i < Transfer.sizeOf(argument); i++) {
                Interval given = of(argument, i);
                boolean isFree = given.low().evidence() == Bound.Evidence.OPEN
                        && given.high().evidence() == Bound.Evidence.OPEN;
                range = isFree ? range.from(given) : range.from(given).overstated();
            }
        }
        return range;
    }

    private List<Interval> returned() {
        List<Interval> components = new ArrayList<>();
        for (Edge exit : ssa.exits()) {
            if (exit.jump() instanceof Stmt.Jump) {
                continue;
            }
            Expr result = ssa.returned(exit);
            if (result == null) {
                return List.of();
            }
            for (int i = 0; i < Transfer.sizeOf(result); i++) {
                Interval range = of(result, i);
                if (i < components.size()) {
                    components.set(i, components.get(i).hull(range));
                } else {
                    components.add(range);
                }
            }
        }
        components.replaceAll(range -> chosenBy(range, ssa.exits(), null));
        // A function that returns a constant is a knob, and sources mean nothing outside it.
        components.replaceAll(
                range -> new Interval(range.low(), range.high(), 0, range.isTunable() || range.isConstant()));
        return List.copyOf(components);
    }
}
