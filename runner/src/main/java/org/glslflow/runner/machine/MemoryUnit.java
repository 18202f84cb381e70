package org.glslflow.runner.machine;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.glslflow.runner.code.AtomicCall;
import org.glslflow.runner.code.MemorySpace;
import org.glslflow.runner.code.ValueKind;
import org.glslflow.runner.compile.CompiledStage;

/**
 * Loads, stores and atomics. Outside its space, a load gives zero and a store does nothing. The shared words of
 * the workgroups in a batch are interleaved.
 */
final class MemoryUnit {
    private static final int[] EMPTY = {};

    private final CompiledStage stage;
    private final int groupSize;
    private final int groups;
    final PrivateMemory own;
    private final int[] sharedWords;
    private int[] uniforms = EMPTY;
    private int[] counters = EMPTY;
    private Map<Integer, int[]> buffers = Map.of();

    /** For each lane: zero, and the number of its workgroup in the batch. */
    private final int[] nobody;

    private final int[] ownGroup;

    MemoryUnit(CompiledStage stage, int width, int groupSize, Consumer<Register> onNewRegister) {
        this.stage = stage;
        this.groupSize = groupSize;
        groups = (width + groupSize - 1) / groupSize;
        own = new PrivateMemory(stage.privateWords(), width, onNewRegister);
        sharedWords = new int[stage.sharedWords() * groups];
        nobody = new int[width];
        ownGroup = IntStream.range(0, width).map(lane -> lane / groupSize).toArray();
    }

    void bind(Bindings bindings) {
        uniforms = bindings.uniformWords(stage);
        counters = bindings.counters;
        buffers = bindings.buffers;
    }

    void clearShared() {
        Arrays.fill(sharedWords, 0);
    }

    static MemorySpace spaceOf(BoundInstruction op) {
        return switch (op.primitive) {
            case LOAD_UNIFORM -> MemorySpace.UNIFORMS;
            case ATOMIC ->
                Objects.requireNonNull(op.source.detail(AtomicCall.class).space());
            default -> op.source.detail(MemorySpace.class);
        };
    }

    int[] words(MemorySpace space) {
        return switch (space.region()) {
            case UNIFORMS -> uniforms;
            case PRIVATE -> EMPTY;
            case SHARED -> sharedWords;
            case COUNTERS -> counters;
            case BUFFER -> buffers.getOrDefault(space.binding(), EMPTY);
        };
    }

    /** How far apart two neighbouring words of one lane are. */
    int stride(MemorySpace space) {
        return space.region() == MemorySpace.Region.SHARED ? groups : 1;
    }

    private int[] owners(MemorySpace space) {
        return space.region() == MemorySpace.Region.SHARED ? ownGroup : nobody;
    }

    /** Where in {@link #words} a lane's access starts, or -1 if it is outside. */
    int indexOf(BoundInstruction op, MemorySpace space, int lane) {
        int stride = stride(space);
        return index((int) op.a.get(lane), op, stride, owners(space)[lane], limit(op, words(space), stride));
    }

    private static int limit(BoundInstruction op, int[] words, int stride) {
        return words.length / stride - op.out.kind.words() - (int) op.source.immediate();
    }

    private static int index(int address, BoundInstruction op, int stride, int owner, int limit) {
        return address < 0 || address > limit ? -1 : (address + (int) op.source.immediate()) * stride + owner;
    }

    void execute(BoundInstruction op, Machine machine) {
        MemorySpace space = spaceOf(op);
        if (space.region() == MemorySpace.Region.PRIVATE) {
            switch (op.primitive) {
                case LOAD -> own.load(op, machine.from, machine.to);
                case STORE -> own.store(op, machine);
                default -> own.clear(op);
            }
            return;
        }
        int[] words = words(space);
        switch (op.primitive) {
            case BUFFER_SIZE -> op.out.setAll(words.length);
            case LOAD, LOAD_UNIFORM -> load(op, space, words, machine.from, machine.to);
            case STORE -> store(op, space, words, machine);
            default -> atomic(op, space, words, machine);
        }
    }

    private void load(BoundInstruction op, MemorySpace space, int[] words, int from, int to) {
        int stride = stride(space);
        int limit = limit(op, words, stride);
        ValueKind kind = op.out.kind;
        if (op.a.isUniform && (stride == 1 || to <= groupSize)) {
            op.out.setAll(read(words, index((int) op.a.bits, op, stride, 0, limit), stride, kind));
            return;
        }
        int[] addresses = op.a.ints();
        int[] owners = owners(space);
        if (kind == ValueKind.FLOAT) {
            float[] out = op.out.newFloats();
            for (int lane = from; lane < to; lane++) {
                int index = index(addresses[lane], op, stride, owners[lane], limit);
                out[lane] = index < 0 ? 0 : Float.intBitsToFloat(words[index]);
            }
            return;
        }
        for (int lane = from; lane < to; lane++) {
            op.out.set(lane, read(words, index(addresses[lane], op, stride, owners[lane], limit), stride, kind));
        }
    }

    private void store(BoundInstruction op, MemorySpace space, int[] words, Machine machine) {
        int stride = stride(space);
        int limit = limit(op, words, stride);
        int[] addresses = op.a.ints();
        int[] owners = owners(space);
        for (int word = 0; word < machine.active.length; word++) {
            long lanes = machine.active[word] & ~machine.helpers[word];
            for (; lanes != 0; lanes &= lanes - 1) {
                int lane = (word << 6) + Long.numberOfTrailingZeros(lanes);
                write(
                        words,
                        index(addresses[lane], op, stride, owners[lane], limit),
                        stride,
                        op.b.kind,
                        op.b.get(lane));
            }
        }
    }

    private void atomic(BoundInstruction op, MemorySpace space, int[] words, Machine machine) {
        AtomicCall call = op.source.detail(AtomicCall.class);
        int stride = stride(space);
        ValueKind kind = op.out.kind;
        synchronized (words) {
            for (int lane = machine.nextLive(0); lane >= 0; lane = machine.nextLive(lane + 1)) {
                int index = indexOf(op, space, lane);
                long old = read(words, index, stride, kind);
                write(words, index, stride, kind, call.apply(kind, old, op.b.get(lane), op.c.get(lane)));
                op.out.set(lane, old);
            }
        }
    }

    static long read(int[] words, int index, int stride, ValueKind kind) {
        if (index < 0) {
            return 0;
        }
        return kind.words() == 1 ? words[index] : (words[index] & 0xffffffffL) | (long) words[index + stride] << 32;
    }

    static void write(int[] words, int index, int stride, ValueKind kind, long bits) {
        if (index >= 0) {
            words[index] = (int) bits;
            if (kind.words() == 2) {
                words[index + stride] = (int) (bits >> 32);
            }
        }
    }
}
