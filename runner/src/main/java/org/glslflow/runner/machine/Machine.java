package org.glslflow.runner.machine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.glslflow.runner.code.BasicBlock;
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.RegisterCode;
import org.glslflow.runner.code.RunLimits;
import org.glslflow.runner.compile.CompiledStage;
import org.jspecify.annotations.Nullable;

/**
 * Runs one stage on one batch of lanes at a time. Lanes wait at the block to which they have jumped, and the first block
 * with any waiting runs next, so lanes that part at a branch meet again as early as they can.
 *
 * <p>Pure instructions run on every lane from the first active one to the last. That is harmless, since only jumps, which
 * move just their own lanes, write a register a second time.
 */
public final class Machine {

    /** No shorter block is worth packing the lanes for. */
    private static final int PACKED_STEPS = 32;

    /** So many lanes take about as long as starting an instruction does. */
    private static final int LANES_PER_STEP = 128;

    private final class Block {
        final BasicBlock source;
        final BoundInstruction[] instructions;
        final Register[] moved;
        final Register[] phis;
        final boolean[] isLastUse;
        final @Nullable Register condition;
        final int target;
        final int otherwise;
        final int cost;
        final long[] waiting = new long[active.length];

        /** Of a loop's header, since the loop was entered. */
        long turns;

        /** The machine's steps when the last turn began, and the work that idle lanes have cost since they were packed. */
        long stepsBefore;

        long waste;

        Block(BasicBlock source) {
            this.source = source;
            instructions = new BoundInstruction[source.instructions().size()];
            int steps = 4 + source.moves().size();
            for (int i = 0; i < instructions.length; i++) {
                instructions[i] = new BoundInstruction(source.instructions().get(i), Machine.this::register);
                steps += instructions[i].steps();
            }
            cost = steps;
            moved = new Register[source.moves().size()];
            phis = new Register[moved.length];
            isLastUse = new boolean[moved.length];
            for (int i = 0; i < moved.length; i++) {
                BasicBlock.Move move = source.moves().get(i);
                moved[i] = register(move.value());
                phis[i] = register(move.phi());
                isLastUse[i] = move.isLastUse();
            }
            condition = source.condition() == null ? null : register(source.condition());
            target = source.target() == null ? -1 : source.target().index();
            otherwise = source.otherwise() == null ? -1 : source.otherwise().index();
        }
    }

    final CompiledStage stage;
    public final int width;

    /** How many lanes share their {@code shared} variables. */
    final int groupSize;

    /** The lanes that the current block runs for, which all lie in {@code [from, to)}. */
    final long[] active;

    /** How many lanes the batch has. */
    int lanes;

    int from;
    int to;

    /** The lanes that run only so that others have derivatives. */
    public final long[] helpers;

    final MemoryUnit memory;

    /** By axis and by lane, the numbers that messages name it by: its pixel, its vertex or its global invocation. */
    public final int[][] positions;

    private final long[] discarded;
    private final Register[] registers;
    private final Block[] blocks;
    private final BitSet pending = new BitSet();
    private final LanePacker packer;
    private final boolean mayPack;
    private final boolean hasDerivatives;
    private final Register[] results;
    private final LaneArithmetic arithmetic;
    private final TextureUnit textures;
    private final @Nullable Monitor monitor;
    private final BooleanSupplier isCancelled;
    private long steps;

    /** The steps, of which those over many lanes count several times. */
    private long effort;

    /** {@code width} is a multiple of 64. */
    public Machine(
            CompiledStage stage, int width, int groupSize, @Nullable Monitor monitor, BooleanSupplier isCancelled) {
        this.stage = stage;
        this.width = width;
        this.groupSize = groupSize;
        this.monitor = monitor;
        this.isCancelled = isCancelled;
        active = new long[width >> 6];
        helpers = new long[active.length];
        discarded = new long[active.length];
        positions = new int[3][width];
        RegisterCode code = stage.code();
        registers = new Register[code.registers().size()];
        Arrays.setAll(registers, i -> new Register(code.registers().get(i), width));
        code.constants().forEach(constant -> register(constant).setAll(constant.immediate()));
        blocks = new Block[code.blocks().size()];
        Arrays.setAll(blocks, i -> new Block(code.blocks().get(i)));
        arithmetic = new LaneArithmetic(width);
        hasDerivatives = !Collections.disjoint(
                stage.primitives(), Set.of(Primitive.DERIVATIVE, Primitive.TEXTURE, Primitive.SUBGROUP));
        List<Register> varying = List.of(registers).subList(code.constants().size(), registers.length);
        packer = new LanePacker(varying, width, hasDerivatives);
        mayPack = monitor == null
                && stage.sharedWords() == 0
                && !stage.primitives().contains(Primitive.SUBGROUP);
        results = stage.outputs().stream()
                .flatMap(output -> output.cells().stream())
                .map(this::register)
                .distinct()
                .toArray(Register[]::new);
        memory = new MemoryUnit(stage, width, groupSize, packer::add);
        textures = new TextureUnit();
    }

    /** The register of a value that is used. */
    public Register register(Instruction value) {
        return registers[value.register()];
    }

    /** Takes the inputs of a draw, and computes what follows from them alone. */
    public void bind(Bindings bindings) {
        memory.bind(bindings);
        textures.bind(stage, bindings);
        Arrays.fill(active, -1);
        from = 0;
        to = width;
        for (BoundInstruction instruction : blocks[0].instructions) {
            execute(instruction);
        }
    }

    InvocationId invocation(int lane) {
        return new InvocationId(stage.program().role(), positions[0][lane], positions[1][lane], positions[2][lane]);
    }

    /** Whether a lane's work counts: it is not a helper, and has not been discarded. */
    public boolean isLive(int lane) {
        return !LaneMask.has(helpers, lane);
    }

    /** Whether no lane waits elsewhere. */
    boolean isAlone() {
        return pending.isEmpty();
    }

    /** The first lane from {@code start} on that is active and live, or -1. */
    int nextLive(int start) {
        int lane = LaneMask.next(active, start);
        while (lane >= 0 && !isLive(lane)) {
            lane = LaneMask.next(active, lane + 1);
        }
        return lane;
    }

    /**
     * Runs the first lanes to their end. Their inputs must have been set.
     *
     * @throws CannotRun if a loop does not end
     * @throws CancellationException if the run has been cancelled
     */
    public void run(int count, long[] helperLanes) {
        lanes = count;
        System.arraycopy(helperLanes, 0, helpers, 0, helpers.length);
        Arrays.fill(discarded, 0);
        for (int word = 0; word < active.length; word++) {
            int rest = lanes - (word << 6);
            blocks[1].waiting[word] = rest >= 64 ? -1 : rest <= 0 ? 0 : (1L << rest) - 1;
        }
        steps = 0;
        effort = 0;
        memory.clearShared();
        if (monitor != null) {
            monitor.started(this);
        }
        for (int index = 1; index >= 0; ) {
            Block block = blocks[index];
            pending.clear(index);
            enter(block);
            if (monitor == null) {
                execute(block.instructions);
            } else {
                for (BoundInstruction instruction : block.instructions) {
                    execute(instruction);
                    monitor.executed(this, instruction);
                }
            }
            leave(block, index);
            index = pending.nextSetBit(block.target >= 0 && block.target < index ? block.target : index);
        }
        packer.restore(results, helpers);
    }

    private void enter(Block block) {
        System.arraycopy(block.waiting, 0, active, 0, active.length);
        Arrays.fill(block.waiting, 0);
        findRange();
        if (mayPack && (block.turns > 0 || block.cost > PACKED_STEPS)) {
            packIfItPays(block);
        }
        block.stepsBefore = steps;
        steps += block.cost;
        effort += (long) block.cost * (1 + (to - from) / LANES_PER_STEP);
    }

    /** Packs once idle lanes have cost a loop as much as packing would, or if they would cost this one block that much. */
    private void packIfItPays(Block block) {
        int size = packer.packedSize(active);
        int idle = to - from - ((size + 3) & ~3);
        block.waste = block.turns > 0 ? block.waste + idle * (steps - block.stepsBefore) : 0;
        if (idle > 0 && block.waste + (long) idle * block.cost > packer.cost(size, idle)) {
            List<long[]> masks = new ArrayList<>(List.of(helpers, discarded));
            for (int other = pending.nextSetBit(0); other >= 0; other = pending.nextSetBit(other + 1)) {
                masks.add(blocks[other].waiting);
            }
            packer.pack(active, from, to, masks);
            findRange();
            block.waste = 0;
        }
    }

    private void findRange() {
        int first = width;
        int last = 0;
        for (int word = 0; word < active.length; word++) {
            long mask = active[word];
            if (mask != 0) {
                first = Math.min(first, (word << 6) + Long.numberOfTrailingZeros(mask));
                last = (word << 6) + 64 - Long.numberOfLeadingZeros(mask);
            }
        }
        // Whole quads, for the derivatives.
        from = first & ~3;
        to = (last + 3) & ~3;
    }

    private void execute(BoundInstruction[] instructions) {
        for (BoundInstruction instruction : instructions) {
            execute(instruction);
        }
    }

    private void execute(BoundInstruction op) {
        if (op.isScalar && op.a.isUniform && op.b.isUniform && op.c.isUniform) {
            op.out.setAll(op.apply(op.a.bits, op.b.bits, op.c.bits));
        } else if (op.primitive.role == Primitive.Role.PURE && op.primitive != Primitive.LOAD_UNIFORM) {
            arithmetic.execute(op, from, to, active);
        } else {
            interact(op);
        }
    }

    private void interact(BoundInstruction op) {
        switch (op.primitive) {
            case TEXTURE -> textures.sample(op, this);
            case IMAGE_LOAD, IMAGE_SIZE, IMAGE_STORE, IMAGE_ATOMIC -> textures.access(op, this);
            case DERIVATIVE -> CrossLane.derivative(op, from, to);
            case SUBGROUP -> CrossLane.subgroup(op, this);
            case IS_HELPER -> System.arraycopy(helpers, 0, op.out.newLongs(), 0, helpers.length);
            case DISCARD -> discard(op.source.immediate() == 1);
            case BARRIER, PROBE -> {}
            default -> memory.execute(op, this);
        }
    }

    private void discard(boolean leavesLoops) {
        for (int word = 0; word < active.length; word++) {
            helpers[word] |= active[word];
            discarded[word] |= leavesLoops ? active[word] : 0;
            long pairs = helpers[word] & helpers[word] >>> 1;
            active[word] &= hasDerivatives ? ~((pairs & pairs >>> 2 & LaneMask.FIRST_OF_QUADS) * 15) : 0;
        }
    }

    private void leave(Block block, int index) {
        if (block.target < 0) {
            return;
        } else if (block.condition != null) {
            if (monitor != null) {
                monitor.branched(this, block.condition);
            }
            long[] holds = block.condition.longs();
            send(block.target, holds, 0);
            send(block.otherwise, holds, -1);
            return;
        } else if (block.target <= index) {
            repeat(block);
        } else {
            blocks[block.target].turns = 0;
        }
        boolean isFirst = !pending.get(block.target);
        for (int i = 0; i < block.moved.length; i++) {
            if (!isFirst) {
                block.phis[i].merge(block.moved[i], active);
            } else if (block.isLastUse[i]) {
                block.phis[i].take(block.moved[i]);
            } else {
                block.phis[i].copy(block.moved[i], from, to);
            }
            if (monitor != null) {
                monitor.moved(this, block.moved[i], block.phis[i]);
            }
        }
        send(block.target, active, 0);
    }

    /** Sends on the active lanes whose bit in {@code choice} differs from that in {@code flip}. */
    private void send(int target, long[] choice, long flip) {
        long[] waiting = blocks[target].waiting;
        long any = 0;
        for (int word = 0; word < waiting.length; word++) {
            waiting[word] |= active[word] & (choice[word] ^ flip);
            any |= waiting[word];
        }
        if (any != 0) {
            pending.set(target);
        }
    }

    private void repeat(Block last) {
        for (int word = 0; word < active.length; word++) {
            active[word] &= ~discarded[word];
        }
        blocks[last.target].turns++;
        if (effort > RunLimits.STEPS) {
            throw endless();
        } else if (isCancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /** Blames the loop that has gone round most often since it was entered. */
    private CannotRun endless() {
        Block worst = blocks[0];
        long turns = 0;
        for (Block block : blocks) {
            if (block.target >= 0 && block.target <= block.source.index() && blocks[block.target].turns > turns) {
                worst = block;
                turns = blocks[block.target].turns;
            }
        }
        int lane = Math.max(0, LaneMask.next(active, 0));
        return new CannotRun(
                worst.source.exitSite(),
                "this loop has not ended after " + turns + " turns at " + invocation(packer.origins[lane])
                        + ", which is past the limit of " + RunLimits.STEPS + " steps");
    }
}
