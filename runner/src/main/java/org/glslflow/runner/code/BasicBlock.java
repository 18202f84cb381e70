package org.glslflow.runner.code;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Instructions that run one after another, for all the lanes that have jumped here. */
public final class BasicBlock {
    /** A loop, while and after its blocks are built. Values that it cannot change are computed in {@code preheader}. */
    static final class LoopScope {
        final @Nullable LoopScope outer;
        final BasicBlock preheader;
        final int depth;
        boolean isOpen = true;
        int end;

        LoopScope(@Nullable LoopScope outer, BasicBlock preheader) {
            this.outer = outer;
            this.preheader = preheader;
            depth = outer == null ? 1 : outer.depth + 1;
        }
    }

    /** Gives a phi of the target its value. {@code isLastUse} lets the value's register be taken instead of copied. */
    public record Move(Instruction phi, Instruction value, boolean isLastUse) {}

    final List<Instruction> instructions = new ArrayList<>();
    final List<Move> moves = new ArrayList<>();

    @Nullable
    Instruction condition;

    @Nullable
    BasicBlock target;

    @Nullable
    BasicBlock otherwise;

    @Nullable
    CodeSite exitSite;

    @Nullable
    LoopScope loop;

    @Nullable
    BasicBlock dominator;

    int dominatorDepth;
    boolean dominatesCurrent;
    int index = -1;

    public int index() {
        return index;
    }

    public List<Instruction> instructions() {
        return instructions;
    }

    /** Made on the jump to the target. A block with a condition has none. */
    public List<Move> moves() {
        return moves;
    }

    /** Chooses between {@link #target} and {@link #otherwise}; null if all lanes go to the target. */
    public @Nullable Instruction condition() {
        return condition;
    }

    /** Null if the lanes end here. */
    public @Nullable BasicBlock target() {
        return target;
    }

    public @Nullable BasicBlock otherwise() {
        return otherwise;
    }

    /** That of the branch, or of the loop that it closes. */
    public @Nullable CodeSite exitSite() {
        return exitSite;
    }

    int loopDepth() {
        return loop == null ? 0 : loop.depth;
    }
}
