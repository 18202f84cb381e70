package org.glslflow.runner.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;

/** Operators and constructors. */
final class OperatorCompiler {
    private OperatorCompiler() {}

    static Instruction[] apply(CodeBuilder code, Op op, CallOperands in) {
        return switch (op) {
            case CONSTRUCT -> construct(code, in);
            case REINTERPRET ->
                in.each(i -> code.pure(Primitive.BITCAST, TightLayouts.kindOf(in.result()), 0, in.at(0, i)));
            case SELECT -> in.each(i -> code.op(Primitive.SELECT, in.at(0, i), in.at(1, i), in.at(2, i)));
            case EQUAL, NOT_EQUAL -> {
                Instruction[] each = in.each(i -> component(code, op, in, i));
                Primitive combine = op == Op.EQUAL ? Primitive.AND : Primitive.OR;
                yield in.result().equals(Type.BOOL) ? new Instruction[] {reduce(code, combine, each)} : each;
            }
            default ->
                op == Op.MULTIPLY && isProduct(in) ? product(code, in) : in.each(i -> component(code, op, in, i));
        };
    }

    static Instruction reduce(CodeBuilder code, Primitive combine, Instruction[] values) {
        Instruction all = values[0];
        for (int i = 1; i < values.length; i++) {
            all = code.op(combine, all, values[i]);
        }
        return all;
    }

    static Instruction component(CodeBuilder code, Op op, CallOperands in, int i) {
        Instruction a = in.at(0, i);
        Instruction b = in.at(in.count() - 1, i);
        boolean isUnsigned = in.isUnsigned(0);
        Primitive less = isUnsigned ? Primitive.ULESS : Primitive.LESS;
        Primitive lessOrEqual = isUnsigned ? Primitive.ULESS_EQUAL : Primitive.LESS_EQUAL;
        return switch (op) {
            case NEGATE -> code.op(Primitive.NEGATE, a);
            case NOT, COMPLEMENT -> code.op(Primitive.NOT, a);
            case ADD -> code.op(Primitive.ADD, a, b);
            case SUBTRACT -> code.op(Primitive.SUBTRACT, a, b);
            case MULTIPLY -> code.op(Primitive.MULTIPLY, a, b);
            case DIVIDE -> code.op(isUnsigned ? Primitive.UDIVIDE : Primitive.DIVIDE, a, b);
            case REMAINDER ->
                a.kind().isFloat()
                        ? new MathBuiltins(code).mod(a, b)
                        : code.op(isUnsigned ? Primitive.UREMAINDER : Primitive.REMAINDER, a, b);
            case SHIFT_LEFT -> shift(code, Primitive.SHIFT_LEFT, a, b);
            case SHIFT_RIGHT -> shift(code, isUnsigned ? Primitive.USHIFT_RIGHT : Primitive.SHIFT_RIGHT, a, b);
            case BIT_AND, AND -> code.op(Primitive.AND, a, b);
            case BIT_OR, OR -> code.op(Primitive.OR, a, b);
            case BIT_XOR, XOR -> code.op(Primitive.XOR, a, b);
            case LESS -> code.test(less, a, b);
            case GREATER -> code.test(less, b, a);
            case LESS_EQUAL -> code.test(lessOrEqual, a, b);
            case GREATER_EQUAL -> code.test(lessOrEqual, b, a);
            case EQUAL -> code.test(Primitive.EQUAL, a, b);
            case NOT_EQUAL -> code.test(Primitive.NOT_EQUAL, a, b);
            case SELECT, CONSTRUCT, REINTERPRET -> throw new IllegalArgumentException(op.name());
        };
    }

    private static Instruction shift(CodeBuilder code, Primitive shift, Instruction value, Instruction count) {
        return code.op(shift, value, code.pure(Primitive.CONVERT, value.kind(), 0, count));
    }

    private static boolean isProduct(CallOperands in) {
        return in.types().get(0) instanceof Type.Numeric left
                && in.types().get(1) instanceof Type.Numeric right
                && (left.isMatrix() || right.isMatrix())
                && !left.isScalar()
                && !right.isScalar();
    }

    /** A vector on the left is a matrix of one row. */
    static Instruction[] product(CodeBuilder code, CallOperands in) {
        int inner = ((Type.Numeric) in.types().get(1)).rows();
        Instruction[] left = in.get(0);
        Instruction[] right = in.get(1);
        int rows = left.length / inner;
        return CallOperands.cells(rows * (right.length / inner), cell -> {
            Instruction[] terms = CallOperands.cells(
                    inner,
                    k -> code.op(Primitive.MULTIPLY, left[k * rows + cell % rows], right[cell / rows * inner + k]));
            return reduce(code, Primitive.ADD, terms);
        });
    }

    static Instruction convert(CodeBuilder code, Instruction value, Scalar from, Scalar to) {
        boolean isUnsigned = (from.isFloat() ? to : from).family == Scalar.Family.UNSIGNED;
        return code.pure(isUnsigned ? Primitive.UCONVERT : Primitive.CONVERT, ValueKind.of(to), 0, value);
    }

    private static Instruction[] construct(CodeBuilder code, CallOperands in) {
        List<Instruction> cells = new ArrayList<>();
        if (!(in.result() instanceof Type.Numeric type)) {
            in.values().forEach(part -> Collections.addAll(cells, part));
            return cells.toArray(new Instruction[0]);
        }
        for (int i = 0; i < in.count(); i++) {
            for (Instruction cell : in.get(i)) {
                cells.add(convert(code, cell, in.scalar(i), type.scalar()));
            }
        }
        ValueKind kind = ValueKind.of(type.scalar());
        int rows = type.rows();
        if (type.isMatrix()
                && in.count() == 1
                && in.types().get(0) instanceof Type.Numeric source
                && !source.isVector()) {
            return CallOperands.cells(type.size(), cell -> {
                int column = cell / rows;
                int row = cell % rows;
                if (source.isScalar()) {
                    return row == column ? cells.get(0) : code.number(kind, 0);
                }
                boolean isInside = column < source.columns() && row < source.rows();
                return isInside ? cells.get(column * source.rows() + row) : code.number(kind, row == column ? 1 : 0);
            });
        }
        return CallOperands.cells(type.size(), cell -> cells.get(cells.size() == 1 ? 0 : cell));
    }
}
