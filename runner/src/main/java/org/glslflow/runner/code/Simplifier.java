package org.glslflow.runner.code;

import org.jspecify.annotations.Nullable;

/** Folds constants, and drops operations that change nothing. */
final class Simplifier {
    private Simplifier() {}

    /**
     * A value that equals the instruction's, or null.
     *
     * @param keepsFaults whether an operation that is undefined for its constants must still run
     */
    static @Nullable Instruction simplify(
            CodeBuilder code,
            Primitive primitive,
            ValueKind kind,
            long immediate,
            Instruction[] operands,
            boolean keepsFaults) {
        Instruction a = operands[0];
        Instruction b = operands[Math.min(1, operands.length - 1)];
        Instruction c = operands[operands.length - 1];
        if (primitive == Primitive.LOAD_UNIFORM) {
            return null;
        } else if (primitive == Primitive.PICK) {
            return a.isConstant() ? operands[1 + (int) a.immediate()] : null;
        } else if (a.isConstant() && b.isConstant() && c.isConstant()) {
            long bits =
                    ScalarMath.apply(primitive, a.kind(), kind, a.immediate(), b.immediate(), c.immediate(), immediate);
            boolean isFault = ScalarMath.isUndefined(primitive, kind, a.immediate(), b.immediate(), bits);
            return keepsFaults && isFault ? null : code.bits(kind, bits);
        }
        return switch (primitive) {
            case MULTIPLY -> a.is(1) ? b : b.is(1) ? a : null;
            case ADD -> kind.isFloat() ? null : a.is(0) ? b : b.is(0) ? a : null;
            case SUBTRACT, SHIFT_LEFT, SHIFT_RIGHT, USHIFT_RIGHT -> b.is(0) ? a : null;
            case DIVIDE -> b.is(1) ? a : null;
            case POW -> b.is(2) && !keepsFaults ? code.pure(Primitive.MULTIPLY, kind, 0, a, a) : null;
            case SELECT -> a.isConstant() ? (a.is(1) ? b : c) : null;
            case AND -> kind != ValueKind.BOOL ? null : a.is(1) ? b : b.is(1) ? a : null;
            case OR -> a.is(0) ? b : b.is(0) ? a : null;
            case CONVERT, UCONVERT, BITCAST -> a.kind() == kind ? a : null;
            default -> null;
        };
    }
}
