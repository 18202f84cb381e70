package org.glslflow.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.glslflow.origin.Origin;

/** Checks the invariants that readers establish and that passes must keep. Valid source gives IR with no problems. */
public final class Validator {
    private final Routine routine;
    private final List<String> problems;
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Variable> declared = new HashSet<>();

    private Validator(Routine routine, List<String> problems) {
        this.routine = routine;
        this.problems = problems;
    }

    public static List<String> problems(Shader shader) {
        List<String> problems = new ArrayList<>();
        for (Routine routine : shader.routines()) {
            Validator validator = new Validator(routine, problems);
            validator.declared.addAll(routine.parameters());
            validator.block(routine.body(), false, false);
        }
        return problems;
    }

    private void block(List<Stmt> statements, boolean mayBreak, boolean mayContinue) {
        for (Stmt statement : statements) {
            require(seen.add(statement), statement.origin(), "a statement occurs twice");
            Walk.operands(statement).forEach(this::expression);
            Walk.targets(statement).forEach(target -> target(target, statement.origin()));
            statement(statement, mayBreak, mayContinue);
            boolean isLoop = statement instanceof Stmt.Loop;
            for (List<Stmt> inner : Walk.blocks(statement)) {
                block(inner, mayBreak || isLoop || statement instanceof Stmt.Switch, mayContinue || isLoop);
            }
        }
    }

    private void statement(Stmt statement, boolean mayBreak, boolean mayContinue) {
        Origin at = statement.origin();
        if (statement instanceof Stmt.Declare declare) {
            require(declared.add(declare.variable()), at, declare.variable() + " is declared twice");
        } else if (statement instanceof Stmt.Assign assign) {
            requireType(assign.target().type(), assign.value());
        } else if (statement instanceof Stmt.If branch) {
            requireType(Type.BOOL, branch.condition());
        } else if (statement instanceof Stmt.Return exit) {
            Type returned = exit.value() == null ? Type.VOID : exit.value().type();
            require(agree(routine.returnType(), returned), at, returned + " is returned");
        } else if (statement instanceof Stmt.Jump jump) {
            require(mayBreak || jump.kind() != Stmt.Jump.Kind.BREAK, at, "nothing to break from");
            require(mayContinue || jump.kind() != Stmt.Jump.Kind.CONTINUE, at, "nothing to continue");
        } else if (statement instanceof Stmt.Call call && call.callee() instanceof Callee.Signature signature) {
            require(call.arguments().size() == signature.parameters().size(), at, "wrong number of arguments");
        }
    }

    private void expression(Expr expression) {
        Origin at = expression.origin();
        require(seen.add(expression), at, "an expression occurs twice");
        if (expression instanceof Expr.Load load) {
            place(load.place(), at);
        } else if (expression instanceof Expr.Shuffle shuffle) {
            swizzle(shuffle.swizzle(), shuffle.vector().type(), at);
        } else if (expression instanceof Expr.Builtin call) {
            require(!call.function().hasSideEffects(), at, "an expression has side effects");
        } else if (expression instanceof Expr.Operation operation && operation.op() == Op.SELECT) {
            operation.operands().subList(1, 3).forEach(choice -> requireType(operation.type(), choice));
        }
        expression.operands().forEach(this::expression);
        if (expression instanceof Expr.Load load && load.place().root() instanceof Place.Cast cast) {
            // The statement's target may go through the same cast.
            Walk.expressions(cast.pointer(), seen::remove);
        }
    }

    private void target(Place target, Origin at) {
        place(target, at);
        Swizzle swizzle = target.swizzle();
        require(swizzle == null || !swizzle.hasRepeats(), at, "a component is written twice");
    }

    private void place(Place place, Origin at) {
        if (place.root() instanceof Place.Cast cast) {
            // Every place through a cast shares its pointer.
            Walk.expressions(cast.pointer(), seen::remove);
        } else if (place.root() instanceof Variable variable
                && variable.storage().isLocal()) {
            require(
                    declared.contains(variable) || variable.storage() == Storage.TEMPORARY,
                    at,
                    variable + " is not declared");
        }
        if (place.swizzle() != null) {
            swizzle(place.swizzle(), place.pathType(), at);
        }
    }

    private void swizzle(Swizzle swizzle, Type of, Origin at) {
        require(!(of instanceof Type.Numeric vector) || swizzle.fits(vector.rows()), at, of + " has no ." + swizzle);
    }

    private void requireType(Type expected, Expr actual) {
        require(agree(expected, actual.type()), actual.origin(), actual.type() + " stands for " + expected);
    }

    private static boolean agree(Type expected, Type actual) {
        if (expected instanceof Type.Array a && actual instanceof Type.Array b) {
            return (a.length() == b.length() || a.length() <= 0 || b.length() <= 0) && agree(a.element(), b.element());
        } else if (expected instanceof Type.Numeric a && actual instanceof Type.Numeric b) {
            boolean isUntyped = a.scalar().family == Scalar.Family.BITS || b.scalar().family == Scalar.Family.BITS;
            return a.equals(isUntyped ? b.with(a.scalar()) : b);
        }
        return expected.equals(actual) || expected.equals(Type.UNKNOWN) || actual.equals(Type.UNKNOWN);
    }

    private void require(boolean holds, Origin at, String problem) {
        if (!holds) {
            problems.add(routine.name() + ", token " + at.start() + ": " + problem);
        }
    }
}
