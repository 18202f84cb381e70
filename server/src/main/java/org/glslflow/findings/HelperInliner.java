package org.glslflow.findings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Mapper;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.memory.Summary;
import org.glslflow.origin.Origin;
import org.glslflow.pipeline.Analysis;
import org.glslflow.pipeline.Program;
import org.jspecify.annotations.Nullable;

/**
 * Puts the bodies of small functions in the place of their calls, so that a rule can follow a value into a helper and out
 * again. The result is for analysis only: it keeps neither the precision of a result nor the copying of an {@code out}.
 */
final class HelperInliner extends Mapper {
    private static final int MOST_STATEMENTS = 24;
    private static final int MOST_CALLS = 32;
    private static final int DEEPEST = 2;

    /** A summary, so that an edit to any other function leaves its callers alone. */
    private static final Analysis<Boolean> IS_HELPER = Analysis.summary(false, HelperInliner::isHelper);

    private final Program program;
    private final InlinedCalls calls;

    /** The call whose body this copies; null for the routine itself. */
    private final InlinedCalls.@Nullable Inlined owner;

    private final Map<Variable, Variable> renamed = new HashMap<>();

    private HelperInliner(Program program, InlinedCalls calls, InlinedCalls.@Nullable Inlined owner) {
        this.program = program;
        this.calls = calls;
        this.owner = owner;
    }

    /** The subject itself if it calls no helper; otherwise its source map is an {@link InlinedSourceMap}. */
    static Subject inline(Subject subject) {
        InlinedCalls calls = new InlinedCalls();
        Facts facts = inline(subject.program(), subject.facts(), calls);
        return facts == subject.facts()
                ? subject
                : new Subject(subject.program(), facts, new InlinedSourceMap(subject.sourceMap(), calls));
    }

    static Facts inline(Program program, Facts facts, InlinedCalls calls) {
        if (facts.callees().stream().noneMatch(callee -> program.get(IS_HELPER, callee))) {
            return facts;
        }
        Routine routine = facts.routine();
        return program.facts(routine.withBody(new HelperInliner(program, calls, null).block(routine.body())));
    }

    /** Whether it is small, runs to its end, and does something that a rule has to see together with the caller. */
    private static boolean isHelper(Program program, Facts facts) {
        List<Stmt> body = facts.routine().body();
        List<Site> sites = facts.ssa().sites();
        if (body.isEmpty()
                || sites.size() > MOST_STATEMENTS
                || facts.summary().doubt() != Summary.Doubt.NONE
                || facts.ssa().exits().size() != 1) {
            return false;
        }
        Stmt last = body.get(body.size() - 1);
        boolean matters = facts.routine().returnType().equals(Type.VOID)
                || facts.callees().stream().anyMatch(callee -> program.get(IS_HELPER, callee));
        for (Site site : sites) {
            Stmt statement = site.statement();
            if (statement instanceof Stmt.Opaque
                    || statement instanceof Stmt.Variant
                    || (statement instanceof Stmt.Return && statement != last)) {
                return false;
            }
            matters |= statement instanceof Stmt.Switch
                    || Walk.operands(statement).stream()
                            .anyMatch(operand -> Walk.any(operand, HelperInliner::isSensitive));
        }
        return matters;
    }

    /** Whether it can go wrong for some arguments, or makes a value that others can go wrong for. */
    private static boolean isSensitive(Expr expression) {
        if (expression instanceof Expr.Operation operation) {
            return switch (operation.op()) {
                case REMAINDER, EQUAL, NOT_EQUAL -> true;
                case DIVIDE ->
                    operation.operands().get(1) instanceof Expr.Load load
                            && load.place().isShuffled();
                default -> false;
            };
        } else if (expression instanceof Expr.Builtin call) {
            return switch (call.function().kind()) {
                case POW, SQRT, ACOS, ASIN, NORMALIZE -> true;
                default -> false;
            };
        }
        return expression instanceof Expr.Load load
                && load.operands().stream().anyMatch(index -> !(index instanceof Expr.Literal));
    }

    @Override
    public void statement(Stmt statement, List<Stmt> into) {
        if (statement instanceof Stmt.Declare declare) {
            into.add(new Stmt.Declare(rename(declare.variable()), origin(declare.origin())));
            return;
        }
        super.statement(statement, into);
        if (into.get(into.size() - 1) instanceof Stmt.Call call
                && call.callee() instanceof Callee.Signature callee
                && calls.size() < MOST_CALLS
                && (owner == null || owner.depth() < DEEPEST)
                && program.get(IS_HELPER, callee)
                && call.arguments().stream()
                        .map(Stmt.Argument::written)
                        .allMatch(place -> place == null || (place.isWhole() && place.variable() != null))) {
            Routine helper = Objects.requireNonNull(program.routine(callee));
            if (fits(call, helper)) {
                into.remove(into.size() - 1);
                new HelperInliner(program, calls, calls.add(helper, call.origin(), owner)).expand(call, helper, into);
            }
        }
    }

    private static boolean fits(Stmt.Call call, Routine helper) {
        return call.arguments().size() == helper.parameters().size()
                && IntStream.range(0, call.arguments().size()).allMatch(i -> {
                    Place written = call.arguments().get(i).written();
                    return written == null
                            || written.type().equals(helper.parameters().get(i).type());
                });
    }

    private void expand(Stmt.Call call, Routine helper, List<Stmt> into) {
        for (int i = 0; i < call.arguments().size(); i++) {
            Variable parameter = helper.parameters().get(i);
            Stmt.Argument argument = call.arguments().get(i);
            if (argument instanceof Stmt.Argument.In in) {
                into.add(new Stmt.Declare(rename(parameter), Origin.NONE));
                into.add(assignment(Place.of(rename(parameter)), in.value(), call));
            } else {
                renamed.put(parameter, (Variable)
                        Objects.requireNonNull(argument.written()).root());
            }
        }
        for (Stmt statement : helper.body()) {
            if (!(statement instanceof Stmt.Return exit)) {
                statement(statement, into);
            } else if (exit.value() != null && call.result() != null) {
                into.add(assignment(call.result(), expression(exit.value()), call));
            }
        }
    }

    private static Stmt assignment(Place target, Expr value, Stmt.Call call) {
        return new Stmt.Assign(target, value, Stmt.Assign.Form.PLAIN, call.origin(), call.origin());
    }

    /** Each inlined call has locals of its own. */
    private Variable rename(Variable variable) {
        return owner == null || !variable.storage().isLocal()
                ? variable
                : renamed.computeIfAbsent(
                        variable,
                        local -> new Variable(
                                local.name(),
                                local.type(),
                                local.storage().isParameter() ? Storage.LOCAL : local.storage(),
                                local.precision(),
                                local.traits()));
    }

    @Override
    public Place place(Place place) {
        Place copy = super.place(place);
        return copy.root() instanceof Variable variable
                ? new Place(rename(variable), copy.path(), copy.swizzle())
                : copy;
    }

    @Override
    protected Origin origin(Origin original) {
        return owner == null ? original : owner.shifted(original);
    }
}
