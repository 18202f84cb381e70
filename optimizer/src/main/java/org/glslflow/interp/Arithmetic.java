package org.glslflow.interp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Type;
import org.glslflow.ir.eval.Evaluator;
import org.jspecify.annotations.Nullable;

/** Lifts the constant evaluator to values that are undefined in part: an undefined scalar spoils only what it feeds. */
final class Arithmetic {
    private Arithmetic() {}

    static Value apply(Expr expression, List<Value> operands) {
        Type type = expression.type();
        Op op = expression instanceof Expr.Operation operation ? operation.op() : null;
        if (!(type instanceof Type.Numeric result)) {
            return op == Op.CONSTRUCT ? Value.join(type, operands) : Value.undefined(type);
        }
        Type.Numeric lane = Type.Numeric.vector(result.scalar(), 1);
        if (Evaluator.isComponentwise(expression)) {
            return Value.generate(type, result.size(), i -> call(expression, lane(operands, i), lane));
        } else if (op == Op.CONSTRUCT && !(result.isMatrix() && operands.size() == 1)) {
            List<Value> scalars = List.of(Value.join(type, operands));
            return Value.generate(type, result.size(), i -> call(expression, lane(scalars, i), lane));
        } else if (op == Op.CONSTRUCT) {
            return matrix(expression, operands.get(0), result);
        } else if (op == Op.EQUAL || op == Op.NOT_EQUAL) {
            return compare(op, operands);
        }
        List<@Nullable Constant> constants = new ArrayList<>();
        operands.forEach(operand -> constants.add(operand.numeric()));
        return Value.of(type, call(expression, constants, type));
    }

    private static List<@Nullable Constant> lane(List<Value> operands, int lane) {
        List<@Nullable Constant> scalars = new ArrayList<>();
        operands.forEach(operand -> scalars.add(
                operand.scalars().get(Math.min(lane, operand.scalars().size() - 1))));
        return scalars;
    }

    /** An entry is defined if it comes out the same whatever stands in for the undefined ones. */
    private static Value matrix(Expr constructor, Value source, Type.Numeric type) {
        Value first = filled(constructor, source, type, 0);
        Value second = filled(constructor, source, type, 1);
        return Value.generate(
                type,
                type.size(),
                i -> Objects.equals(first.scalars().get(i), second.scalars().get(i))
                        ? first.scalars().get(i)
                        : null);
    }

    private static Value filled(Expr constructor, Value source, Type.Numeric type, int filler) {
        Constant.Components standIn = Constant.ofFloat(type.scalar(), filler);
        Value whole = Value.generate(
                source.type(),
                source.scalars().size(),
                i -> Objects.requireNonNullElse(source.scalars().get(i), standIn));
        return Value.of(type, call(constructor, Collections.singletonList(whole.numeric()), type));
    }

    private static Value compare(Op op, List<Value> operands) {
        List<Constant> sides = new ArrayList<>();
        for (Value operand : operands) {
            if (!operand.isDefined()) {
                return Value.undefined(Type.BOOL);
            }
            sides.add(new Constant.Aggregate(
                    operand.type(),
                    operand.scalars().stream()
                            .<Constant>map(Objects::requireNonNull)
                            .toList()));
        }
        return Value.of(Type.BOOL, Evaluator.operation(op, sides, Type.BOOL));
    }

    private static Constant.@Nullable Components call(Expr expression, List<@Nullable Constant> operands, Type type) {
        List<Constant> defined = new ArrayList<>();
        for (Constant operand : operands) {
            if (operand == null) {
                return null;
            }
            defined.add(operand);
        }
        Constant result = expression instanceof Expr.Operation operation
                ? Evaluator.operation(operation.op(), defined, type)
                : Evaluator.builtin(((Expr.Builtin) expression).function().name(), defined, type);
        return result instanceof Constant.Components components ? components : null;
    }
}
