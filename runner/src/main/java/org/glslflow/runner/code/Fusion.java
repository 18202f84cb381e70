package org.glslflow.runner.code;

import java.util.Arrays;
import java.util.List;

/** Merges products into the sums that alone use them, since a pass over the lanes costs more than its arithmetic. */
final class Fusion {
    private Fusion() {}

    static void fuse(List<BasicBlock> blocks) {
        for (BasicBlock block : blocks) {
            for (Instruction instruction : block.instructions) {
                boolean isSum = instruction.primitive == Primitive.ADD || instruction.primitive == Primitive.SUBTRACT;
                if (isSum && instruction.kind() == ValueKind.FLOAT) {
                    fuse(instruction, instruction.operands[0], instruction.operands[1]);
                }
            }
            block.instructions.removeIf(instruction -> instruction.uses == 0);
        }
    }

    private static void fuse(Instruction sum, Instruction left, Instruction right) {
        boolean adds = sum.primitive == Primitive.ADD;
        boolean isLeftProduct = belongsTo(sum, left, Primitive.MULTIPLY);
        boolean isRightProduct = belongsTo(sum, right, Primitive.MULTIPLY);
        if (isLeftProduct && isRightProduct) {
            become(sum, adds ? Primitive.DOT2 : Primitive.DETERMINANT2, absorb(left), absorb(right));
        } else if (adds && isRightProduct && belongsTo(sum, left, Primitive.DOT2)) {
            become(sum, Primitive.DOT3, absorb(left), absorb(right));
        } else if (isLeftProduct) {
            become(sum, adds ? Primitive.MULTIPLY_ADD : Primitive.MULTIPLY_SUBTRACT, absorb(left), right);
        } else if (isRightProduct) {
            become(sum, adds ? Primitive.MULTIPLY_ADD : Primitive.SUBTRACT_PRODUCT, absorb(right), left);
        }
    }

    private static boolean belongsTo(Instruction user, Instruction operand, Primitive primitive) {
        return operand.primitive == primitive && operand.uses == 1 && operand.block == user.block;
    }

    private static Instruction[] absorb(Instruction part) {
        part.uses = 0;
        return part.operands;
    }

    private static void become(Instruction sum, Primitive fused, Instruction[] first, Instruction... rest) {
        sum.primitive = fused;
        sum.operands = Arrays.copyOf(first, first.length + rest.length);
        System.arraycopy(rest, 0, sum.operands, first.length, rest.length);
    }
}
