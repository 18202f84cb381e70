package org.glslflow.glsl.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;

/**
 * Lowers expressions, emitting their side effects as statements. Operands are evaluated from left to right, so one that a later
 * side effect could change is first kept in a temporary. {@code &&}, {@code ||} and {@code ?:} become branches only if an
 * operand that they may skip has side effects.
 */
final class ExpressionLowering {
    private static final Callee.Intrinsic ARRAY_LENGTH =
            Callee.Intrinsic.of("arrayLength", List.of()).with(Set.of(Effect.PINS_ARGUMENT));

    private final ReachableVariables names;
    private final Emitter out;
    private final Operands operands;
    private final SideEffectLowering effects;

    ExpressionLowering(ReachableVariables names, Emitter out) {
        this.names = names;
        this.out = out;
        operands = new Operands(this, out);
        effects = new SideEffectLowering(this, operands, names, out);
    }

    void initialize(TypedStmt.Declare declare) {
        if (declare.initializer() != null) {
            effects.initialize(declare, declare.initializer());
        }
    }

    /** Lowers an expression whose value is not used. */
    void discard(TypedExpr expression) {
        if (expression instanceof TypedExpr.Sequence sequence) {
            discard(sequence.first());
            discard(sequence.second());
            return;
        }
        Expr rest = effects.lower(expression, false);
        if (rest != null) {
            out.add(new Stmt.Evaluate(rest, expression.origin()));
        }
    }

    Expr value(TypedExpr expression) {
        Expr value = effects.lower(expression, true);
        return value != null ? value : new Expr.Unknown(List.of(), expression.type(), expression.origin());
    }

    /** Lowers any expression other than an assignment, an increment or a call. */
    Expr plain(TypedExpr expression) {
        Origin origin = expression.origin();
        if (expression instanceof TypedExpr.Name name) {
            VariableSymbol symbol = name.symbol();
            return ReachableVariables.isKnownConstant(symbol)
                    ? new Expr.Literal(Objects.requireNonNull(symbol.value()), symbol.provenance(), origin)
                    : new Expr.Load(Place.of(symbol.variable()), origin);
        } else if (expression instanceof TypedExpr.Literal literal) {
            return new Expr.Literal(literal.constant(), literal.provenance(), origin);
        } else if (expression instanceof TypedExpr.Folded folded) {
            return new Expr.Literal(folded.constant(), folded.provenance(), origin);
        } else if (expression instanceof TypedExpr.Operation operation) {
            return operation(operation);
        } else if (expression instanceof TypedExpr.Swizzled swizzled) {
            return swizzle(value(swizzled.base()), swizzled.swizzle(), swizzled.type(), origin);
        } else if (expression instanceof TypedExpr.Field field) {
            return value(field.base()).part(new Place.Field(field.field().name(), field.type()), origin);
        } else if (expression instanceof TypedExpr.Index index) {
            return index(index);
        } else if (expression instanceof TypedExpr.Conversion conversion) {
            return new Expr.Operation(Op.CONSTRUCT, List.of(value(conversion.operand())), conversion.type(), origin);
        } else if (expression instanceof TypedExpr.Dereference block) {
            return new Expr.Load(
                    Place.of(new Place.Cast(value(block.pointer()), block.type(), Storage.MEMORY)), origin);
        } else if (expression instanceof TypedExpr.Length length) {
            Expr base = value(length.base());
            if (base instanceof Expr.Load load
                    && load.place().storage() == Storage.MEMORY
                    && length.base().type() instanceof Type.Array array
                    && array.length() == Type.Array.UNSIZED) {
                return new Expr.Builtin(ARRAY_LENGTH, List.of(base), Type.INT, origin);
            }
            return new Expr.Unknown(base instanceof Expr.Load ? base.operands() : List.of(base), Type.INT, origin);
        } else if (expression instanceof TypedExpr.Sequence sequence) {
            discard(sequence.first());
            return value(sequence.second());
        }
        return opaque((TypedExpr.Opaque) expression);
    }

    private static Expr swizzle(Expr vector, Swizzle swizzle, Type type, Origin origin) {
        return vector instanceof Expr.Load load && load.type() instanceof Type.Numeric
                ? new Expr.Load(load.place().then(swizzle), origin)
                : new Expr.Shuffle(vector, swizzle, type, origin);
    }

    private Expr index(TypedExpr.Index access) {
        List<Expr> parts = operands.lower(List.of(access.base(), access.index()), i -> i == 0);
        Expr base = parts.get(0);
        Expr index = parts.get(1);
        if (base.type() instanceof Type.Numeric vector && vector.isVector()) {
            if (index instanceof Expr.Literal literal
                    && literal.provenance() == Expr.Provenance.LITERAL
                    && literal.value() instanceof Constant.Components component
                    && Long.compareUnsigned(component.bits(0), vector.rows()) < 0) {
                return swizzle(base, Swizzle.of((int) component.bits(0)), access.type(), access.origin());
            }
            if (base instanceof Expr.Load load && load.place().swizzle() != null) {
                Place whole = load.place().prefix(load.place().path().size());
                Expr component = load.place().swizzle().componentAt(index);
                return new Expr.Load(whole.then(new Place.Index(component, access.type())), access.origin());
            }
        }
        return base.part(new Place.Index(index, access.type()), access.origin());
    }

    private Expr operation(TypedExpr.Operation operation) {
        Op op = operation.op();
        if (!op.isLazy()) {
            return new Expr.Operation(
                    op, operands.lower(operation.operands(), i -> false), operation.type(), operation.origin());
        }
        Expr condition = value(operation.operands().get(0));
        int mark = out.mark();
        Expr second = value(operation.operands().get(1));
        List<Stmt> beforeSecond = out.takeSince(mark);
        Expr third = op == Op.SELECT ? value(operation.operands().get(2)) : Expr.Literal.of(Constant.of(op == Op.OR));
        List<Stmt> beforeThird = out.takeSince(mark);
        if (beforeSecond.isEmpty() && beforeThird.isEmpty()) {
            return new Expr.Operation(
                    op,
                    op == Op.SELECT ? List.of(condition, second, third) : List.of(condition, second),
                    operation.type(),
                    operation.origin());
        }
        Place result = out.temporary(operation.type(), Precision.NONE);
        List<Stmt> evaluated = arm(beforeSecond, result, second);
        List<Stmt> other = arm(beforeThird, result, third);
        out.add(
                op == Op.OR
                        ? new Stmt.If(condition, other, evaluated, operation.origin())
                        : new Stmt.If(condition, evaluated, other, operation.origin()));
        return new Expr.Load(result, operation.origin());
    }

    private static List<Stmt> arm(List<Stmt> before, Place result, Expr value) {
        List<Stmt> arm = new ArrayList<>(before);
        arm.add(Emitter.store(result, value));
        return arm;
    }

    /** An unknown function may have {@code out} parameters, or be a macro that skips an argument's side effects. */
    private Expr opaque(TypedExpr.Opaque opaque) {
        Origin origin = opaque.origin();
        boolean mayWrite = opaque.mayWrite() || names.hasHole(origin);
        List<Variable> named = mayWrite ? List.copyOf(names.in(origin)) : List.of();
        if (mayWrite) {
            out.add(new Stmt.Opaque(named, true, false, origin));
        }
        int mark = out.mark();
        Expr value = new Expr.Unknown(operands.lower(opaque.parts(), i -> false), opaque.type(), origin);
        if (mayWrite && out.mark() > mark) {
            out.add(new Stmt.Opaque(named, true, false, origin));
        }
        return value;
    }
}
