package org.glslflow.glsl.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Lowers the expressions that become statements: assignments, increments and calls. */
final class SideEffectLowering {
    private final ExpressionLowering expressions;
    private final Operands operands;
    private final ReachableVariables names;
    private final Emitter out;

    SideEffectLowering(ExpressionLowering expressions, Operands operands, ReachableVariables names, Emitter out) {
        this.expressions = expressions;
        this.operands = operands;
        this.names = names;
        this.out = out;
    }

    /** Emits an expression's side effects. Returns what is left to evaluate, if anything. */
    @Nullable
    Expr lower(TypedExpr expression, boolean isUsed) {
        if (expression instanceof TypedExpr.Assignment assignment) {
            return assignment(assignment, isUsed);
        } else if (expression instanceof TypedExpr.Increment increment) {
            return increment(increment, isUsed);
        } else if (expression instanceof TypedExpr.Call call) {
            return call(call, isUsed);
        }
        return expressions.plain(expression);
    }

    void initialize(TypedStmt.Declare declare, TypedExpr value) {
        Place target = Place.of(declare.symbol().variable());
        if (value instanceof TypedExpr.Call call && storesDirectly(call, target.type())) {
            emit(call, target, declare.origin());
        } else {
            out.add(new Stmt.Assign(
                    target, expressions.value(value), Stmt.Assign.Form.INITIALIZER, declare.name(), declare.origin()));
        }
    }

    private @Nullable Expr assignment(TypedExpr.Assignment assignment, boolean isUsed) {
        Origin origin = assignment.origin();
        Op op = assignment.op();
        if (op == null
                && !isUsed
                && assignment.value() instanceof TypedExpr.Call call
                && storesDirectly(call, assignment.type())) {
            Expr target = expressions.value(assignment.target());
            emit(call, target instanceof Expr.Load load ? operands.fixed(load.place()) : null, origin);
            return null;
        }
        List<Expr> sides = operands.lower(List.of(assignment.target(), assignment.value()), i -> i == 0);
        if (!(sides.get(0) instanceof Expr.Load target)) {
            return new Expr.Unknown(sides, assignment.type(), origin);
        }
        Expr value = sides.get(1);
        if (op != null) {
            Place place = update(target, op, value, origin);
            return isUsed ? current(place, origin) : null;
        }
        if (!isUsed) {
            out.add(new Stmt.Assign(target.place(), value, Stmt.Assign.Form.PLAIN, target.origin(), origin));
            return null;
        }
        // The result is not read back from the target, which may be memory, and which this does not make live.
        Variable variable = target.place().variable();
        Place result = out.temporary(target.type(), variable == null ? Precision.NONE : variable.precision());
        out.add(Emitter.store(result, value));
        out.add(new Stmt.Assign(
                target.place(),
                new Expr.Load(result, value.origin()),
                Stmt.Assign.Form.PLAIN,
                target.origin(),
                origin));
        return new Expr.Load(result, origin);
    }

    private @Nullable Expr increment(TypedExpr.Increment increment, boolean isUsed) {
        Origin origin = increment.origin();
        Expr operand = expressions.value(increment.target());
        if (!(operand instanceof Expr.Load load)) {
            return new Expr.Unknown(List.of(operand), increment.type(), origin);
        }
        Expr.Load target = new Expr.Load(operands.fixed(load.place()), load.origin());
        Expr before = isUsed && !increment.isPrefix() ? current(target.place(), origin) : null;
        Place place = update(target, increment.op(), one(increment.type()), origin);
        return isUsed && increment.isPrefix() ? current(place, origin) : before;
    }

    private static Expr one(Type type) {
        if (!(type instanceof Type.Numeric numeric)) {
            return new Expr.Unknown(List.of(), type, Origin.NONE);
        }
        Scalar scalar = numeric.scalar();
        return Expr.Literal.of(scalar.isFloat() ? Constant.ofFloat(scalar, 1) : Constant.ofInteger(scalar, 1));
    }

    private Place update(Expr.Load target, Op op, Expr operand, Origin origin) {
        Place place = operands.fixed(target.place());
        Expr value = new Expr.Operation(
                op, List.of(new Expr.Load(Operands.copy(place), target.origin()), operand), target.type(), origin);
        out.add(new Stmt.Assign(place, value, Stmt.Assign.Form.COMPOUND, target.origin(), origin));
        return place;
    }

    /** What a place holds now, as the value of the expression at {@code origin}. */
    private Expr current(Place fixed, Origin origin) {
        return new Expr.Load(
                out.keep(new Expr.Load(Operands.copy(fixed), Origin.NONE)).place(), origin);
    }

    private @Nullable Expr call(TypedExpr.Call call, boolean isUsed) {
        if (isPure(call)) {
            return new Expr.Builtin((Callee.Intrinsic) call.callee(), arguments(call), call.type(), call.origin());
        }
        Place result = isUsed && !call.type().equals(Type.VOID) ? out.temporary(call.type(), Precision.NONE) : null;
        emit(call, result, call.origin());
        return result == null ? null : new Expr.Load(result, call.origin());
    }

    /** Whether the call's result can go straight to its target, which no conversion of an argument must follow. */
    private static boolean storesDirectly(TypedExpr.Call call, Type target) {
        for (TypedExpr.Argument argument : call.arguments()) {
            if (isConverted(argument)) {
                return false;
            }
        }
        return !isPure(call) && call.type().equals(target);
    }

    private static boolean isPure(TypedExpr.Call call) {
        for (TypedExpr.Argument argument : call.arguments()) {
            if (argument.direction() != FunctionSymbol.Direction.IN) {
                return false;
            }
        }
        return call.callee() instanceof Callee.Intrinsic builtin && !builtin.hasSideEffects();
    }

    private static boolean isConverted(TypedExpr.Argument argument) {
        return argument.direction() == FunctionSymbol.Direction.OUT
                && argument.parameterType() instanceof Type.Numeric parameter
                && argument.value().type() instanceof Type.Numeric given
                && !parameter.equals(given);
    }

    private List<Expr> arguments(TypedExpr.Call call) {
        List<TypedExpr> values = new ArrayList<>(call.arguments().size());
        for (TypedExpr.Argument argument : call.arguments()) {
            values.add(argument.value());
        }
        return operands.lower(values, i -> call.arguments().get(i).direction() != FunctionSymbol.Direction.IN);
    }

    private void emit(TypedExpr.Call call, @Nullable Place result, Origin origin) {
        if (call.callee() instanceof Callee.Signature signature && names.pinsArguments(signature)) {
            Set<Variable> touched = names.in(origin);
            if (result != null && result.variable() != null) {
                touched.add(result.variable());
            }
            out.add(new Stmt.Opaque(List.copyOf(touched), true, false, origin));
            return;
        }
        List<Expr> values = arguments(call);
        List<Stmt.Argument> arguments = new ArrayList<>(values.size());
        List<Stmt> copiesBack = new ArrayList<>(0);
        for (int i = 0; i < values.size(); i++) {
            arguments.add(argument(call.arguments().get(i), values.get(i), copiesBack));
        }
        out.add(new Stmt.Call(call.callee(), arguments, result, origin));
        out.addAll(copiesBack);
    }

    private Stmt.Argument argument(TypedExpr.Argument argument, Expr value, List<Stmt> copiesBack) {
        if (argument.direction() == FunctionSymbol.Direction.IN || !(value instanceof Expr.Load target)) {
            return new Stmt.Argument.In(value);
        } else if (argument.direction() == FunctionSymbol.Direction.INOUT) {
            return new Stmt.Argument.InOut(target);
        } else if (!isConverted(argument)) {
            return new Stmt.Argument.Out(target.place(), target.origin());
        }
        Place exact = out.temporary(argument.parameterType(), Precision.NONE);
        Expr converted = new Expr.Operation(
                Op.CONSTRUCT, List.of(new Expr.Load(exact, Origin.NONE)), target.type(), Origin.NONE);
        copiesBack.add(new Stmt.Assign(
                operands.fixed(target.place()), converted, Stmt.Assign.Form.PLAIN, target.origin(), target.origin()));
        return new Stmt.Argument.Out(exact, Origin.NONE);
    }
}
