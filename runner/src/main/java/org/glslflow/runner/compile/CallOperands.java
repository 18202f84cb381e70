package org.glslflow.runner.compile;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.runner.code.Instruction;

/** The evaluated operands of an operator or a built-in, and the type of its result. */
record CallOperands(List<Instruction[]> values, List<Type> types, Type result) {
    int count() {
        return values.size();
    }

    Instruction[] get(int operand) {
        return values.get(operand);
    }

    /** A component of an operand, which is the same for all components if the operand is a scalar. */
    Instruction at(int operand, int component) {
        Instruction[] value = values.get(operand);
        return value[value.length == 1 ? 0 : component];
    }

    Scalar scalar(int operand) {
        return types.get(operand) instanceof Type.Numeric numeric ? numeric.scalar() : Scalar.INT;
    }

    boolean isUnsigned(int operand) {
        return scalar(operand).family == Scalar.Family.UNSIGNED || scalar(operand).family == Scalar.Family.BITS;
    }

    /** A result as wide as the widest operand. */
    Instruction[] each(IntFunction<Instruction> component) {
        int size = 1;
        for (Instruction[] value : values) {
            size = Math.max(size, value.length);
        }
        return cells(size, component);
    }

    static Instruction[] cells(int size, IntFunction<Instruction> cell) {
        Instruction[] cells = new Instruction[size];
        Arrays.setAll(cells, cell);
        return cells;
    }
}
