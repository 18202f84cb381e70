package org.glslflow.runner.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts the uses of each value, starting from effects, branches and results, and removes what has none. */
final class CodePruner {
    private final Deque<Instruction> found = new ArrayDeque<>();

    private CodePruner() {}

    /** {@code keepsIndices} keeps each computed index, which may be out of range whether it is used or not. */
    static void prune(List<BasicBlock> blocks, List<Instruction> results, boolean keepsIndices) {
        new CodePruner().countUses(blocks, results, keepsIndices);
        for (BasicBlock block : blocks) {
            block.instructions.removeIf(instruction -> instruction.uses == 0);
            block.moves.removeIf(move -> move.phi().uses == 0);
        }
    }

    private void countUses(List<BasicBlock> blocks, List<Instruction> results, boolean keepsIndices) {
        Map<Instruction, List<Instruction>> incoming = new HashMap<>();
        results.forEach(this::use);
        for (BasicBlock block : blocks) {
            for (BasicBlock.Move move : block.moves) {
                incoming.computeIfAbsent(move.phi(), phi -> new ArrayList<>()).add(move.value());
            }
            for (Instruction instruction : block.instructions) {
                if (instruction.primitive.role == Primitive.Role.EFFECT
                        || (keepsIndices && instruction.primitive == Primitive.OFFSET)) {
                    use(instruction);
                }
            }
            if (block.condition != null) {
                use(block.condition);
            }
        }
        while (!found.isEmpty()) {
            Instruction needed = found.pop();
            for (Instruction operand : incoming.getOrDefault(needed, needed.operands())) {
                use(operand);
            }
            if (needed.whole != null) {
                use(needed.whole);
            }
        }
    }

    private void use(Instruction value) {
        if (value.uses++ == 0) {
            found.push(value);
        }
    }
}
