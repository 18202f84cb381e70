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

    static Datum apply(Expr expression, List<Datum> operands) {
        Type type = expression.type();
        Op op = expression instanceof Expr.Operation operation ? operation.op() : null;
        if (!(type instanceof Type.Numeric result)) {
            return op == Op.CONSTRUCT ? Datum.join(type, operands) : Datum.undefined(type);
        }
        Type.Numeric lane = Type.Numeric.vector(result.scalar(), 1);
        if (Evaluator.isComponentwise(expression)) {
            return Datum.generate(type, result.size(), i -> call(expression, lane(operands, i), lane));
        } else if (op == Op.CONSTRUCT && !(result.isMatrix() && operands.size() == 1)) {
            List<Datum> scalars = List.of(Datum.join(type, operands));
            return Datum.generate(type, result.size(), i -> call(expression, lane(scalars, i), lane));
        } else if (op == Op.CONSTRUCT) {
            return matrix(expression, operands.get(0), result);
        } else if (op == Op.EQUAL || op == Op.NOT_EQUAL) {
            return compare(op, operands);
        }
        List<@Nullable Constant> constants = new ArrayList<>();
        operands.forEach(operand -> constants.add(operand.numeric()));
        return Datum.of(type, call(expression, constants, type));
    }

    private static List<@Nullable Constant> lane(List<Datum> operands, int lane) {
        List<@Nullable Constant> scalars = new ArrayList<>();
        operands.forEach(operand -> scalars.add(
                operand.scalars().get(Math.min(lane, operand.scalars().size() - 1))));
        return scalars;
    }

    /** An entry is defined if it comes out the same whatever stands in for the undefined ones. */
    private static Datum matrix(Expr constructor, Datum source, Type.Numeric type) {
        Datum first = filled(constructor, source, type, 0);
        Datum second = filled(constructor, source, type, 1);
        return Datum.generate(
                type,
                type.size(),
                i -> Objects.equals(first.scalars().get(i), second.scalars().get(i))
                        ? first.scalars().get(i)
                        : null);
    }

    private static Datum filled(Expr constructor, Datum source, Type.Numeric type, int filler) {
        Constant.Components standIn = Constant.ofFloat(type.scalar(), filler);
        Datum whole = Datum.generate(
                source.type(),
                source.scalars().size(),
                i -> Objects.requireNonNullElse(source.scalars().get(i), standIn));
        return Datum.of(type, call(constructor, Collections.singletonList(whole.numeric()), type));
    }

    private static Datum compare(Op op, List<Datum> operands) {
        List<Constant> sides = new ArrayList<>();
        for (Datum operand : operands) {
            if (!operand.isDefined()) {
                return Datum.undefined(Type.BOOL);
            }
            sides.add(new Constant.Aggregate(
                    operand.type(),
                    operand.scalars().stream()
                            .<Constant>map(Objects::requireNonNull)
                            .toList()));
        }
        return Datum.of(Type.BOOL, Evaluator.operation(op, sides, Type.BOOL));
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
                : Evaluator.builtin(((Expr.Builtin) expression).function().kind(), defined, type);
        return result instanceof Constant.Components components ? components : null;
    }
}
