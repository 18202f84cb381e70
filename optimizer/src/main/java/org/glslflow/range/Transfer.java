package org.glslflow.range;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Ssa;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.range.Bound.Evidence;
import org.jspecify.annotations.Nullable;

/** The range of one component of an expression, from the ranges of its operands. */
final class Transfer {
    /** Gives the range of a component of an operand. */
    interface Operands {
        Interval of(Expr operand, int component);

        /** A scalar operand stands for every component. */
        default Interval lane(Expr operand, int component) {
            return of(operand, sizeOf(operand) == 1 ? 0 : component);
        }
    }

    private static final int DEEPEST_FACTOR = 5;

    private final Ssa ssa;
    private final Operands operands;

    Transfer(Ssa ssa, Operands operands) {
        this.ssa = ssa;
        this.operands = operands;
    }

    static int sizeOf(Expr expression) {
        return expression.type() instanceof Type.Numeric numeric ? numeric.size() : 0;
    }

    static Scalar scalarOf(Expr expression) {
        return expression.type() instanceof Type.Numeric numeric ? numeric.scalar() : Scalar.FLOAT;
    }

    /** For anything numeric but a load. */
    Interval apply(Expr expression, int component) {
        Scalar scalar = scalarOf(expression);
        Interval result = null;
        if (expression instanceof Expr.Literal literal && literal.value() instanceof Constant.Components value) {
            result = literal(value.asDouble(component), literal.provenance(), scalar);
        } else if (expression.operands().stream().allMatch(operand -> sizeOf(operand) > 0)) {
            result = computed(expression, component);
        }
        return result != null ? result.fit(scalar) : unknown(expression);
    }

    private static Interval literal(double value, Expr.Provenance provenance, Scalar scalar) {
        return switch (provenance) {
            case LITERAL -> Interval.of(value);
            case NAMED -> Interval.of(value).tunable();
            case CONFIGURED, ROUNDED -> Interval.any(scalar).loose().tunable();
        };
    }

    /** Any value, which moves with the operands and with others like it. A texel says nothing of its coordinates. */
    Interval unknown(Expr expression) {
        Interval result = Interval.any(scalarOf(expression));

        for (Expr operand : expression.calls(BuiltinKind.TEXTURE) ? List.<Expr>of() : expression.operands()) {
            for (int i = 0; i < sizeOf(operand); i++) {
                result = result.from(operands.of(operand, i));
            }
        }
        boolean isComputed = expression instanceof Expr.Operation
                || (expression instanceof Expr.Builtin call
                        && Evaluator.knows(call.function().kind()));
        return isComputed && result.sources() != 0 ? result : result.fromSource(Long.SIZE - 1);
    }

    private @Nullable Interval computed(Expr expression, int component) {
        ExpressionCell part = new ExpressionCell(expression, component).innermost(ssa.layout());
        if (part.expression() != expression) {
            return operands.of(part.expression(), part.cell());
        } else if (expression instanceof Expr.Operation operation && operation.op() == Op.CONSTRUCT) {
            return converted(operation, component);
        } else if (!Evaluator.isComponentwise(expression)) {
            return expression instanceof Expr.Builtin call
                    ? new VectorRanges(ssa, operands).apply(call, component)
                    : null;
        }
        List<Interval> lanes = new ArrayList<>(3);
        for (Expr operand : expression.operands()) {
            lanes.add(operands.lane(operand, component));
        }
        if (expression instanceof Expr.Operation operation) {
            return operation(operation, lanes);
        }
        BuiltinKind kind = ((Expr.Builtin) expression).function().kind();
        Interval range = BuiltinRanges.apply(kind, lanes, scalarOf(expression));
        return range != null
                        && lanes.get(0).isOpen()
                        && isArch(kind, new ExpressionCell(expression, component).operand(0))
                ? range.with(range.low().loose(), range.high())
                : range;
    }

    /** {@code sin(t * PI)} is written for a t between 0 and 1, where it stays above zero. */
    private boolean isArch(BuiltinKind function, ExpressionCell angle) {
        double halfTurns = function == BuiltinKind.SIN || function == BuiltinKind.COS
                ? factor(angle, DEEPEST_FACTOR) / Math.PI
                : 0;
        return Math.abs(halfTurns - 0.5) < 1e-3 || (function == BuiltinKind.SIN && Math.abs(halfTurns - 1) < 1e-3);
    }

    /** The product of the constants in a product. */
    private double factor(ExpressionCell term, int depth) {
        ExpressionCell source = term.source(ssa);
        if (depth > 0 && (source.is(Op.MULTIPLY) || source.is(Op.DIVIDE))) {
            double right = factor(source.operand(1), depth - 1);
            return factor(source.operand(0), depth - 1) * (source.is(Op.DIVIDE) ? 1 / right : right);
        }
        return source.expression() instanceof Expr.Literal literal
                        && literal.value() instanceof Constant.Components value
                ? value.asDouble(source.cell())
                : 1;
    }

    private @Nullable Interval converted(Expr.Operation constructor, int component) {
        if (constructor.type() instanceof Type.Numeric result && result.isMatrix()) {
            return null;
        }
        int rest = constructor.operands().size() == 1
                        && sizeOf(constructor.operands().get(0)) == 1
                ? 0
                : component;
        for (Expr argument : constructor.operands()) {
            if (rest < sizeOf(argument)) {
                Interval value = operands.of(argument, rest);
                if (scalarOf(constructor) == Scalar.BOOL) {
                    return Relations.compare(Op.NOT_EQUAL, value, Interval.of(0));
                }
                return scalarOf(argument).isFloat() && !scalarOf(constructor).isFloat()
                        ? BuiltinRanges.truncate(value)
                        : value;
            }
            rest -= sizeOf(argument);
        }
        return null;
    }

    private @Nullable Interval operation(Expr.Operation operation, List<Interval> lanes) {
        Interval a = lanes.get(0);
        Interval b = lanes.get(Math.min(1, lanes.size() - 1));
        boolean isFloat = scalarOf(operation).isFloat();
        return switch (operation.op()) {
            case NEGATE -> a.negate();
            case NOT -> Interval.of(1).minus(a);
            case ADD -> a.plus(b);
            case SUBTRACT -> a.minus(b);
            case MULTIPLY ->
                Congruence.holds(
                                ssa,
                                operation.operands().get(0),
                                operation.operands().get(1))
                        ? a.square()
                        : a.times(b);
            case DIVIDE ->
                isFloat
                        ? Objects.requireNonNullElseGet(
                                new VectorRanges(ssa, operands).cosine(new ExpressionCell(operation, 0)),
                                () -> a.dividedBy(b))
                        : quotient(a, b);
            case REMAINDER -> remainder(a, b);
            case SHIFT_LEFT ->
                isShift(b) ? a.times(Interval.of(Math.scalb(1.0, (int) b.min())).from(b)) : null;
            case SHIFT_RIGHT ->
                isShift(b) && a.min() >= 0
                        ? quotient(
                                a, Interval.of(Math.scalb(1.0, (int) b.min())).from(b))
                        : null;
            case BIT_AND -> b.isConstant() ? masked(a, b) : masked(b, a);
            case LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL, NOT_EQUAL -> Relations.compare(operation.op(), a, b);
            case AND -> a.lesser(b);
            case OR -> a.greater(b);
            case SELECT ->
                a.isConstant()
                        ? b.hull(lanes.get(2)).from(a).loose()
                        : b.hull(lanes.get(2)).from(a);
            default -> null;
        };
    }

    private static boolean isShift(Interval count) {
        return count.isConstant() && count.min() >= 0 && count.min() < Integer.SIZE;
    }

    private static Interval quotient(Interval a, Interval b) {
        Interval exact = a.dividedBy(b);
        return exact.with(exact.low().at(towardZero(exact.min())), exact.high().at(towardZero(exact.max())));
    }

    static double towardZero(double value) {
        return value < 0 ? Math.ceil(value) : Math.floor(value);
    }

    /** GLSL leaves a negative dividend undefined, and GPUs give a negative result for it. */
    private static @Nullable Interval remainder(Interval a, Interval b) {
        if (b.min() <= 0) {
            return null;
        } else if (a.min() >= 0 && a.max() < b.min()) {
            return a.from(b);
        }
        Bound most = new Bound(b.max() - 1, b.isConstant() && a.spans(b.max()) ? Evidence.APPROACHED : Evidence.LOOSE);
        return a.with(a.min() >= 0 ? most.at(0) : new Bound(-most.value(), Evidence.LOOSE), most)
                .from(b);
    }

    private static @Nullable Interval masked(Interval value, Interval mask) {
        // Whoever masks out low bits knows more about them than a range does.
        boolean keepsLowBits = mask.isConstant() && Long.bitCount((long) mask.max() + 1) == 1;
        Evidence evidence = keepsLowBits && value.spans(mask.max()) ? Evidence.APPROACHED : Evidence.LOOSE;
        double most = value.min() >= 0 ? Math.min(value.max(), mask.max()) : mask.max();
        return mask.min() < 0
                ? null
                : Interval.between(0, most, evidence).from(value).from(mask);
    }
}
