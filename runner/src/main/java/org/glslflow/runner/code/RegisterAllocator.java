package org.glslflow.runner.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A linear scan. Both sides of a branch run, one after the other, so a value is live over one interval of the code. The
 * register freed last is used first, since it is the likeliest to be in the cache. A result never shares a register with
 * one of its operands.
 */
final class RegisterAllocator {
    private static final int FOREVER = Integer.MAX_VALUE;

    private final List<BasicBlock> blocks;
    private final List<ValueKind> registers = new ArrayList<>();
    private final Map<ValueKind, Deque<Integer>> free = new EnumMap<>(ValueKind.class);
    private final Map<Integer, List<Instruction>> expiring = new HashMap<>();

    /** The position of each block's jump. The one after it is where a loop that the block closes is left. */
    private final int[] exits;

    /** The phis that are first written by each block's jump, or in the loop that it enters. */
    private final Map<BasicBlock, List<Instruction>> firstWritten = new HashMap<>();

    RegisterAllocator(List<BasicBlock> blocks) {
        this.blocks = blocks;
        exits = new int[blocks.size()];
        int position = 0;
        for (BasicBlock block : blocks) {
            exits[block.index] = position + block.instructions.size();
            position = exits[block.index] + 2;
        }
    }

    RegisterCode allocate(List<Instruction> constants, List<Instruction> inputs, List<Instruction> results) {
        blocks.forEach(this::noteUses);
        results.forEach(result -> result.lastUse = FOREVER);
        List<Instruction> used =
                constants.stream().filter(constant -> constant.uses > 0).toList();
        used.forEach(this::assign);
        inputs.stream().filter(input -> input.uses > 0).forEach(this::assign);
        blocks.forEach(this::allocate);
        return new RegisterCode(blocks, registers, used);
    }

    private void noteUses(BasicBlock block) {
        int position = exits[block.index] - block.instructions.size();
        for (Instruction instruction : block.instructions) {
            instruction.lastUse = Math.max(instruction.lastUse, position);
            for (Instruction operand : instruction.operands) {
                use(operand, block, position);
            }
            position++;
        }
        if (block.condition != null) {
            use(block.condition, block, position);
        }
        for (BasicBlock.Move move : block.moves) {
            use(move.value(), block, position);
            Instruction phi = move.phi();
            if (phi.lastUse < 0) {
                BasicBlock.LoopScope left = outermostWithout(phi.block, block);
                firstWritten
                        .computeIfAbsent(left == null ? block : left.preheader, first -> new ArrayList<>())
                        .add(phi);
            }
            // A header's phi must outlast its loop, whose last jump writes it or leaves it as it is.
            BasicBlock.LoopScope own = phi.block.loop;
            boolean isHeader = own != null && own.preheader == block;
            phi.lastUse = Math.max(phi.lastUse, own != null && isHeader ? exits[own.end] + 1 : position);
        }
    }

    private void use(Instruction value, BasicBlock block, int position) {
        BasicBlock.LoopScope repeated = outermostWithout(value.block, block);
        value.lastUse = Math.max(value.lastUse, repeated == null ? position : exits[repeated.end] + 1);
    }

    /** The outermost loop around {@code block} that is not also around {@code outside}. */
    private static BasicBlock.@Nullable LoopScope outermostWithout(BasicBlock outside, BasicBlock block) {
        BasicBlock.LoopScope found = null;
        for (BasicBlock.LoopScope scope = block.loop; scope != null && scope.depth > outside.loopDepth(); ) {
            found = scope;
            scope = scope.outer;
        }
        return found;
    }

    private void allocate(BasicBlock block) {
        int position = exits[block.index] - block.instructions.size();
        for (Instruction instruction : block.instructions) {
            assign(instruction);
            for (Instruction part : instruction.parts) {
                part.lastUse = Math.max(part.lastUse, position);
                assign(part);
            }
            expire(position++);
        }
        firstWritten.getOrDefault(block, List.of()).forEach(this::assign);
        Set<Instruction> readLater = new HashSet<>();
        for (int i = block.moves.size() - 1; i >= 0; i--) {
            BasicBlock.Move move = block.moves.get(i);
            boolean isLastUse = readLater.add(move.value()) && move.value().lastUse == position;
            block.moves.set(i, new BasicBlock.Move(move.phi(), move.value(), isLastUse));
        }
        expire(position);
        expire(position + 1);
    }

    private void assign(Instruction value) {
        Integer reused =
                free.computeIfAbsent(value.kind(), kind -> new ArrayDeque<>()).poll();
        value.register = reused == null ? registers.size() : reused;
        if (reused == null) {
            registers.add(value.kind());
        }
        if (value.block.index == 0) {
            value.lastUse = FOREVER;
        } else {
            expiring.computeIfAbsent(value.lastUse, position -> new ArrayList<>())
                    .add(value);
        }
    }

    private void expire(int position) {
        for (Instruction value : Objects.requireNonNullElse(expiring.remove(position), List.<Instruction>of())) {
            Objects.requireNonNull(free.get(value.kind())).push(value.register);
        }
    }
}
