package org.glslflow.listing;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * What one of Mesa's operations means.
 *
 * @param op the operator that it is on scalars, if it is one
 * @param function what it is otherwise: a GLSL built-in, or itself
 * @param types the letters of its result's and operands' types, where the dump does not print them
 */
public record Opcode(@Nullable Op op, Callee.Intrinsic function, String types) {
    /** Mesa's operators work by component, where GLSL has these functions. */
    private static final Map<Op, String> BY_COMPONENT = Map.of(
            Op.LESS,
            "lessThan",
            Op.LESS_EQUAL,
            "lessThanEqual",
            Op.GREATER,
            "greaterThan",
            Op.GREATER_EQUAL,
            "greaterThanEqual",
            Op.EQUAL,
            "equal",
            Op.NOT_EQUAL,
            "notEqual",
            Op.NOT,
            "not",
            Op.XOR,
            "notEqual");

    public static Opcode of(Op op) {
        return new Opcode(op, Callee.Intrinsic.of(op.symbol, List.of()), "");
    }

    /** The operator that does to each component what a GLSL built-in does, if there is one. */
    public static @Nullable Op byComponent(String function) {
        return Arrays.stream(Op.values())
                .filter(op -> function.equals(BY_COMPONENT.get(op)))
                .findFirst()
                .orElse(null);
    }

    /** The operation on these operands. It is not understood if there are too many or too few. */
    public Expr apply(List<Expr> operands, Type type, Origin origin) {
        if (op == null) {
            return call(operands, type, origin);
        }
        if (!takes(op, operands.size())) {
            return new Expr.Unknown(operands, type, origin);
        }
        if (op == Op.REMAINDER
                && type instanceof Type.Numeric numeric
                && numeric.scalar().isFloat()) {
            return builtin("mod", operands, type, origin);
        }
        if (op == Op.SELECT && isVector(operands.get(0).type())) {
            return builtin("mix", List.of(operands.get(2), operands.get(1), operands.get(0)), type, origin);
        }
        if (isVector(type) && (op == Op.AND || op == Op.OR || BY_COMPONENT.containsKey(op))) {
            return builtin(BY_COMPONENT.getOrDefault(op, op.symbol), operands, type, origin);
        }
        return new Expr.Operation(op, operands, type, origin);
    }

    private Expr call(List<Expr> operands, Type type, Origin origin) {
        if (operands.size() == 1
                && type instanceof Type.Numeric numeric
                && numeric.scalar().isFloat()) {
            if (function.kind() == BuiltinKind.SATURATE) {
                return builtin("clamp", List.of(operands.get(0), number(numeric, 0), number(numeric, 1)), type, origin);
            }
            if (function.kind() == BuiltinKind.RECIPROCAL) {
                return new Expr.Operation(Op.DIVIDE, List.of(number(numeric, 1), operands.get(0)), type, origin);
            }
        }
        return new Expr.Builtin(function, operands, type, origin);
    }

    private static boolean takes(Op op, int operands) {
        return switch (op) {
            case NEGATE, NOT, COMPLEMENT, REINTERPRET -> operands == 1;
            case SELECT -> operands == 3;
            case CONSTRUCT -> operands > 0;
            default -> operands == 2;
        };
    }

    private static boolean isVector(Type type) {
        return type instanceof Type.Numeric numeric && numeric.isVector();
    }

    private static Expr number(Type.Numeric type, double value) {
        return Expr.Literal.of(Constant.ofFloat(type.scalar(), value));
    }

    private static Expr builtin(String name, List<Expr> operands, Type type, Origin origin) {
        return new Expr.Builtin(Opcodes.intrinsic(name, List.of()), operands, type, origin);
    }
}
