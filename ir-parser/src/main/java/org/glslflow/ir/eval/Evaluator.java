package org.glslflow.ir.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** Computes with constants. Ill-typed operands, which half-written code is full of, give null like undefined results. */
public final class Evaluator {
    private Evaluator() {}

    /** Applies an operator to operands that are all evaluated already, even those of {@code &&} and {@code ?:}. */
    public static @Nullable Constant operation(Op op, List<Constant> operands, Type type) {
        return switch (op) {
            case CONSTRUCT -> Conversions.construct(operands, type);
            case EQUAL, NOT_EQUAL ->
                operands.size() == 2
                                && type.equals(Type.BOOL)
                                && operands.stream().noneMatch(Lanes::hasNaN)
                        ? Constant.of(Operators.equal(operands.get(0), operands.get(1)) == (op == Op.EQUAL))
                        : null;
            case SELECT ->
                operands.size() == 3 && operands.get(0).type().equals(Type.BOOL)
                        ? operands.get(isTrue(operands.get(0)) ? 1 : 2)
                        : null;
            default -> {
                Lanes lanes = Lanes.of(operands, type);
                yield lanes == null ? null : Operators.apply(op, lanes);
            }
        };
    }

    /** Calls a pure built-in function; {@code type} is the type of its result. */
    public static @Nullable Constant builtin(BuiltinKind kind, List<Constant> arguments, Type type) {
        Formula formula = Formula.of(kind);
        Lanes lanes = Lanes.of(arguments, type);
        return formula == null || lanes == null ? null : formula.apply(lanes);
    }

    /** Whether {@link #builtin} answers for a function wherever the function is defined. */
    public static boolean knows(BuiltinKind kind) {
        return Formula.of(kind) != null;
    }

    /** Whether each component of the result comes from that component of each operand, or from a scalar operand. */
    public static boolean isComponentwise(Expr expression) {
        if (expression instanceof Expr.Builtin call) {
            return call.function().isComponentwise();
        }
        if (!(expression instanceof Expr.Operation operation && operation.type() instanceof Type.Numeric result)) {
            return false;
        }
        int wide = 0;
        boolean hasMatrix = false;
        for (Expr operand : operation.operands()) {
            if (!(operand.type() instanceof Type.Numeric type) || (!type.isScalar() && type.size() != result.size())) {
                return false;
            }
            wide += type.isScalar() ? 0 : 1;
            hasMatrix |= type.isMatrix();
        }
        return operation.op() != Op.CONSTRUCT && !(operation.op() == Op.MULTIPLY && hasMatrix && wide == 2);
    }

    public static @Nullable Constant field(Constant struct, String name) {
        if (struct instanceof Constant.Aggregate aggregate && struct.type() instanceof Type.Struct type) {
            int index = type.indexOf(name);
            return index >= 0 && index < aggregate.parts().size()
                    ? aggregate.parts().get(index)
                    : null;
        }
        return null;
    }

    /** An array's element, a matrix's column or a vector's component. */
    public static @Nullable Constant index(Constant container, long index) {
        if (container instanceof Constant.Components components) {
            Type.Numeric element = components.type().element();
            if (index < 0 || index >= Type.lengthOf(components.type())) {
                return null;
            }
            long[] bits = new long[element.size()];
            Arrays.setAll(bits, row -> components.bits((int) index * bits.length + row));
            return new Constant.Components(element, bits);
        }
        List<Constant> parts = ((Constant.Aggregate) container).parts();
        return index >= 0 && index < parts.size() ? parts.get((int) index) : null;
    }

    public static @Nullable Constant swizzle(Constant vector, Swizzle swizzle) {
        if (!(vector instanceof Constant.Components components)
                || !swizzle.fits(components.type().rows())) {
            return null;
        }
        long[] bits = new long[swizzle.size()];
        Arrays.setAll(bits, i -> components.bits(swizzle.get(i)));
        return new Constant.Components(Type.Numeric.vector(components.type().scalar(), bits.length), bits);
    }

    public static boolean isTrue(Constant condition) {
        return condition instanceof Constant.Components components && components.bits(0) != 0;
    }

    /**
     * Evaluates one node, asking {@code operands} for the value of each expression directly inside it that is needed:
     * {@code false && x} is false whatever {@code x} is. A load has no value here.
     */
    public static @Nullable Constant evaluate(Expr expression, Function<Expr, @Nullable Constant> operands) {
        if (expression instanceof Expr.Literal literal) {
            return literal.value();
        } else if (expression instanceof Expr.Shuffle shuffle) {
            Constant vector = operands.apply(shuffle.vector());
            return vector == null ? null : swizzle(vector, shuffle.swizzle());
        } else if (expression instanceof Expr.Extract extract) {
            Constant aggregate = operands.apply(extract.aggregate());
            return aggregate == null ? null : select(aggregate, extract.step(), operands);
        } else if (expression instanceof Expr.Operation operation) {
            return evaluateOperation(operation, operands);
        } else if (expression instanceof Expr.Builtin call
                && call.function().effects().isEmpty()) {
            List<Constant> arguments = all(call.operands(), operands);
            return arguments == null ? null : builtin(call.function().kind(), arguments, call.type());
        }
        return null;
    }

    /** The value of an expression that is made of literals alone. */
    public static @Nullable Constant evaluate(Expr expression) {
        return evaluate(expression, Evaluator::evaluate);
    }

    /** Takes one step into a constant. */
    private static @Nullable Constant select(
            Constant whole, Place.Step step, Function<Expr, @Nullable Constant> indices) {
        if (step instanceof Place.Field field) {
            return field(whole, field.name());
        }
        return step instanceof Place.Index index && indices.apply(index.index()) instanceof Constant.Components at
                ? index(whole, at.bits(0))
                : null;
    }

    private static @Nullable Constant evaluateOperation(
            Expr.Operation operation, Function<Expr, @Nullable Constant> values) {
        List<Expr> operands = operation.operands();
        Op op = operation.op();
        if (op.isLazy() && operands.get(0).type().equals(Type.BOOL)) {
            Constant first = values.apply(operands.get(0));
            if (first == null) {
                return null;
            } else if (op == Op.SELECT) {
                return values.apply(operands.get(isTrue(first) ? 1 : 2));
            }
            return isTrue(first) == (op == Op.OR) ? first : values.apply(operands.get(1));
        }
        List<Constant> constants = all(operands, values);
        return constants == null ? null : operation(op, constants, operation.type());
    }

    private static @Nullable List<Constant> all(List<Expr> operands, Function<Expr, @Nullable Constant> values) {
        List<Constant> constants = new ArrayList<>(operands.size());
        for (Expr operand : operands) {
            Constant value = values.apply(operand);
            if (value == null) {
                return null;
            }
            constants.add(value);
        }
        return constants;
    }
}
