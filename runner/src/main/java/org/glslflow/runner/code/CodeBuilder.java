package org.glslflow.runner.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds blocks in their final order. As instructions are added it folds constants, reuses equal ones that dominate, and
 * moves each out of the loops that cannot change it, or out of the invocation altogether.
 */
public final class CodeBuilder {
    private record Key(Primitive primitive, ValueKind kind, List<Instruction> operands, long immediate) {}

    private final boolean keepsEveryStep;
    private final List<BasicBlock> blocks = new ArrayList<>();
    private final BasicBlock preamble = new BasicBlock();
    private final Map<Key, Instruction> known = new HashMap<>();
    private final List<Instruction> constants = new ArrayList<>();
    private final List<Instruction> inputs = new ArrayList<>();
    private BasicBlock current = preamble;
    private BasicBlock.@Nullable LoopScope loop;
    private boolean isReachable = true;
    private boolean computesInHalves;
    private CodeSite site;
    private int count;

    /** @param keepsEveryStep whether each instruction must run just where and when the author's code does */
    public CodeBuilder(boolean keepsEveryStep, CodeSite site) {
        this.keepsEveryStep = keepsEveryStep;
        this.site = site;
        preamble.index = 0;
        preamble.dominatesCurrent = true;
        blocks.add(preamble);
        start(new BasicBlock(), List.of(preamble));
    }

    public CodeSite site() {
        return site;
    }

    /** Sets where the next instructions come from. */
    public void at(CodeSite next) {
        site = next;
    }

    public CannotRun refuse(String reason) {
        return new CannotRun(site, reason);
    }

    /** Counts work that makes no instruction, so that inlining always ends. */
    public void spend(int amount) {
        count += amount;
        if (count > RunLimits.INSTRUCTIONS) {
            throw refuse("with its calls inlined, the shader is past the limit of " + RunLimits.INSTRUCTIONS
                    + " operations");
        }
    }

    public Instruction bits(ValueKind kind, long bits) {
        return source(Primitive.CONSTANT, kind, bits);
    }

    public Instruction number(ValueKind kind, double number) {
        return bits(kind, kind.encode(number));
    }

    public Instruction integer(int number) {
        return bits(ValueKind.INT, number);
    }

    public Instruction unset(ValueKind kind) {
        return source(keepsEveryStep ? Primitive.UNSET : Primitive.CONSTANT, kind, 0);
    }

    private Instruction source(Primitive primitive, ValueKind kind, long bits) {
        Key key = new Key(primitive, kind, List.of(), bits);
        Instruction constant = known.get(key);
        if (constant == null) {
            constant = new Instruction(primitive, kind, Instruction.NONE, bits, null, site, preamble);
            known.put(key, constant);
            constants.add(constant);
        }
        return constant;
    }

    /** A value that is filled in before the code runs. */
    public Instruction input(ValueKind kind) {
        Instruction input = new Instruction(Primitive.INPUT, kind, Instruction.NONE, 0, null, site, blocks.get(1));
        inputs.add(input);
        return input;
    }

    /** A pure instruction whose result is of the kind of its last operand. */
    public Instruction op(Primitive primitive, Instruction... operands) {
        Instruction result = pure(primitive, operands[operands.length - 1].kind(), 0, operands);
        return computesInHalves && result.kind() == ValueKind.FLOAT ? toHalf(result) : result;
    }

    /** Sets whether {@link #op} rounds each float to 16 bits. */
    public void computeInHalves(boolean isOn) {
        computesInHalves = isOn;
    }

    /** The nearest 16-bit float. */
    public Instruction toHalf(Instruction value) {
        return value.primitive == Primitive.UNPACK_HALF
                ? value
                : pure(Primitive.UNPACK_HALF, ValueKind.FLOAT, 0, pure(Primitive.PACK_HALF, ValueKind.INT, 0, value));
    }

    /** A pure instruction whose result is a bool. */
    public Instruction test(Primitive primitive, Instruction... operands) {
        return pure(primitive, ValueKind.BOOL, 0, operands);
    }

    public Instruction pure(Primitive primitive, ValueKind kind, long immediate, Instruction... operands) {
        Instruction simpler = Simplifier.simplify(this, primitive, kind, immediate, operands, keepsEveryStep);
        if (simpler != null) {
            return simpler;
        } else if (keepsEveryStep) {
            return append(current, primitive, kind, operands, immediate, null);
        }
        Key key = new Key(primitive, kind, Arrays.asList(operands), immediate);
        Instruction same = known.get(key);
        if (same != null && same.block.dominatesCurrent && isAvailable(same)) {
            spend(1);
            return same;
        }
        Instruction made = append(home(operands), primitive, kind, operands, immediate, null);
        known.put(key, made);
        return made;
    }

    /** The outermost block in which all the operands are known. */
    private BasicBlock home(Instruction[] operands) {
        int depth = -1;
        for (Instruction operand : operands) {
            depth = Math.max(depth, operand.block == preamble ? -1 : operand.block.loopDepth());
        }
        BasicBlock home = depth < 0 ? preamble : current;
        for (BasicBlock.LoopScope scope = loop; depth >= 0 && scope != null && scope.depth > depth; ) {
            home = scope.preheader;
            scope = scope.outer;
        }
        return home;
    }

    /** An instruction that stays where it is. */
    public Instruction fixed(
            Primitive primitive, ValueKind kind, long immediate, @Nullable Object detail, Instruction... operands) {
        return append(current, primitive, kind, operands, immediate, detail);
    }

    /** An instruction with several results, which are returned. */
    public Instruction[] several(
            Primitive primitive, ValueKind kind, int results, @Nullable Object detail, Instruction... operands) {
        Instruction whole = fixed(primitive, kind, 0, detail, operands);
        whole.parts = new Instruction[results];
        for (int i = 0; i < results; i++) {
            whole.parts[i] = new Instruction(Primitive.PART, kind, Instruction.NONE, i, null, site, current);
            whole.parts[i].whole = whole;
        }
        return whole.parts.clone();
    }

    private Instruction append(
            BasicBlock block,
            Primitive primitive,
            ValueKind kind,
            Instruction[] operands,
            long immediate,
            @Nullable Object detail) {
        spend(1 + operands.length / 8);
        Instruction made = new Instruction(primitive, kind, operands, immediate, detail, site, block);
        block.instructions.add(made);
        return made;
    }

    /** False after a jump, until the next block starts. */
    public boolean isReachable() {
        return isReachable;
    }

    /** Whether a value can be used as it is. One from a loop that has ended cannot: its lanes left at different times. */
    public boolean isAvailable(Instruction value) {
        return value.block.loop == null || value.block.loop.isOpen;
    }

    /** Ends the current block with a jump, and returns it so that moves can be added. */
    public BasicBlock jump(BasicBlock target) {
        current.target = target;
        current.exitSite = site;
        isReachable = false;
        return current;
    }

    /** Ends the current block with a branch to two blocks that have no other predecessor, and returns it. */
    public BasicBlock branch(Instruction condition, BasicBlock then, BasicBlock otherwise) {
        current.condition = condition;
        current.otherwise = otherwise;
        return jump(then);
    }

    /** Takes back the jump that ended the last block, if that is {@code block}. */
    public boolean resume(BasicBlock block) {
        if (block != current || (block.loop != null && !block.loop.isOpen)) {
            return false;
        }
        block.target = null;
        isReachable = true;
        return true;
    }

    public void start(BasicBlock block, List<BasicBlock> predecessors) {
        spend(1);
        BasicBlock dominator = predecessors.get(0);
        for (BasicBlock other : predecessors) {
            dominator = commonDominator(dominator, other);
        }
        block.dominator = dominator;
        block.dominatorDepth = dominator.dominatorDepth + 1;
        BasicBlock common = commonDominator(current, block);
        for (BasicBlock left = current; left != common; left = Objects.requireNonNull(left.dominator)) {
            left.dominatesCurrent = false;
        }
        for (BasicBlock entered = block; entered != common; entered = Objects.requireNonNull(entered.dominator)) {
            entered.dominatesCurrent = true;
        }
        block.index = blocks.size();
        block.loop = loop;
        blocks.add(block);
        current = block;
        isReachable = true;
    }

    private static BasicBlock commonDominator(BasicBlock one, BasicBlock other) {
        while (one != other) {
            if (one.dominatorDepth >= other.dominatorDepth) {
                one = Objects.requireNonNull(one.dominator);
            } else {
                other = Objects.requireNonNull(other.dominator);
            }
        }
        return one;
    }

    /** Jumps to a new loop's header and starts it. Returns the block before it. */
    public BasicBlock openLoop(BasicBlock header) {
        BasicBlock preheader = jump(header);
        loop = new BasicBlock.LoopScope(loop, preheader);
        start(header, List.of(preheader));
        return preheader;
    }

    public void closeLoop() {
        BasicBlock.LoopScope closed = Objects.requireNonNull(loop);
        closed.isOpen = false;
        closed.end = blocks.size() - 1;
        loop = closed.outer;
    }

    /** A value of the current block, which each jump to it must {@link #move} into. */
    public Instruction phi(ValueKind kind) {
        spend(1);
        return new Instruction(Primitive.PHI, kind, Instruction.NONE, 0, null, site, current);
    }

    public void move(BasicBlock from, Instruction phi, Instruction value) {
        if (value == phi) {
            return;
        }
        // Moves are made one by one, so none may read a phi that another writes.
        boolean clashes = value.primitive == Primitive.PHI && value.block == phi.block;
        Instruction source =
                clashes ? append(from, Primitive.COPY, value.kind(), new Instruction[] {value}, 0, null) : value;
        from.moves.add(new BasicBlock.Move(phi, source, false));
    }

    /** Drops what neither an effect nor a result needs, and gives the rest registers. */
    public RegisterCode finish(List<Instruction> results) {
        CodePruner.prune(blocks, results, keepsEveryStep);
        if (!keepsEveryStep) {
            Fusion.fuse(blocks);
        }
        return new RegisterAllocator(blocks).allocate(constants, inputs, results);
    }
}
