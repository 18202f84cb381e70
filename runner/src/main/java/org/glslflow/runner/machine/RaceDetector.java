package org.glslflow.runner.machine;

import java.util.IdentityHashMap;
import org.glslflow.runner.code.BarrierScope;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.code.MemorySpace;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.SubgroupCall;
import org.glslflow.runner.compile.StageProgram;
import org.jspecify.annotations.Nullable;

/**
 * Finds races and divergent barriers in a dispatch. The lanes of a workgroup run in step, which hides a race, so this keeps
 * the last writer and readers of each word, with how many barriers each had passed.
 */
final class RaceDetector {
    /** {@code group} and {@code subgroup} are numbered through the whole dispatch. */
    private record Access(
            BoundInstruction op,
            InvocationId invocation,
            long group,
            long subgroup,
            int barriers,
            int subgroupBarriers,
            long value) {
        boolean isAtomic() {
            return op.primitive == Primitive.ATOMIC;
        }
    }

    private static final class History {
        @Nullable
        Access write;

        @Nullable
        Access atomic;

        /** The last read, and the last before it by another invocation. */
        @Nullable
        Access read;

        @Nullable
        Access otherRead;
    }

    private final Sanitizer sanitizer;
    private final IdentityHashMap<int[], History[]> histories = new IdentityHashMap<>();
    private long batch;
    private int[] barriers = {};
    private int[] subgroupBarriers = {};

    /** Atomics and memory barriers together can order accesses in ways that are not followed here. */
    private boolean hasFence;

    RaceDetector(Sanitizer sanitizer) {
        this.sanitizer = sanitizer;
    }

    void begin() {
        histories.clear();
    }

    void started(Machine machine) {
        if (histories.isEmpty()) {
            hasFence = machine.stage.primitives().contains(Primitive.ATOMIC)
                    && machine.stage.code().blocks().stream()
                            .flatMap(block -> block.instructions().stream())
                            .anyMatch(each -> each.primitive() == Primitive.BARRIER
                                    && each.detail(BarrierScope.class) == BarrierScope.MEMORY);
        }
        batch++;
        histories.remove(machine.memory.words(MemorySpace.SHARED));
        barriers = new int[machine.width];
        subgroupBarriers = new int[machine.width];
    }

    void barrier(Machine machine, BoundInstruction op) {
        BarrierScope scope = op.source.detail(BarrierScope.class);
        long[] active = machine.active;
        for (int lane = LaneMask.next(active, 0); lane >= 0; lane = LaneMask.next(active, lane + 1)) {
            barriers[lane] += scope == BarrierScope.WORKGROUP ? 1 : 0;
            subgroupBarriers[lane] += scope == BarrierScope.SUBGROUP ? 1 : 0;
        }
        int size = machine.groupSize;
        for (int lane = LaneMask.next(active, 0); lane >= 0 && scope == BarrierScope.WORKGROUP; ) {
            int start = lane - lane % size;
            for (int other = start; other < start + size; other++) {
                if (!LaneMask.has(active, other)) {
                    // One fault is enough: its accesses are taken to be ordered, as the author meant.
                    barriers[other] = barriers[lane];
                    sanitizer.report(
                            RuntimeFault.Code.DIVERGENT_BARRIER,
                            op.source.site(),
                            machine.invocation(other),
                            null,
                            () -> "only part of the workgroup reaches this barrier; it is missed");
                }
            }
            lane = LaneMask.next(active, start + size);
        }
    }

    void access(Machine machine, BoundInstruction op, int[] words, int index, int lane) {
        MemorySpace.Region region = MemoryUnit.spaceOf(op).region();
        if (machine.stage.program().role() != StageProgram.Role.COMPUTE || region == MemorySpace.Region.COUNTERS) {
            return;
        }
        History[] all = histories.computeIfAbsent(words, unseen -> new History[words.length]);
        if (all[index] == null) {
            all[index] = new History();
        }
        History history = all[index];
        long first = batch * machine.width;
        Access now = new Access(
                op,
                machine.invocation(lane),
                first + lane / machine.groupSize,
                first + lane / SubgroupCall.SIZE,
                barriers[lane],
                subgroupBarriers[lane],
                op.b.get(lane));
        // Invocations that all store the same value get the same result in any order.
        if (op.primitive != Primitive.STORE || history.write == null || history.write.value != now.value) {
            check(now, history.write);
        }
        if (!now.isAtomic()) {
            check(now, history.atomic);
        }
        if (op.primitive == Primitive.LOAD) {
            if (history.read != null && !history.read.invocation.equals(now.invocation)) {
                history.otherRead = history.read;
            }
            history.read = now;
            return;
        }
        check(now, history.read);
        check(now, history.otherRead);
        if (now.isAtomic()) {
            history.atomic = now;
        } else {
            history.write = now;
        }
    }

    private void check(Access now, @Nullable Access earlier) {
        if (earlier == null || earlier.invocation.equals(now.invocation)) {
            return;
        }
        boolean isSameGroup = earlier.group == now.group;
        boolean isOrdered = isSameGroup
                ? earlier.barriers != now.barriers
                        || (earlier.subgroup == now.subgroup && earlier.subgroupBarriers != now.subgroupBarriers)
                : hasFence;
        if (!isOrdered) {
            CodeSite site = now.op.source.site();
            sanitizer.report(
                    RuntimeFault.Code.RACE,
                    site,
                    now.invocation,
                    earlier.op.source.site(),
                    () -> "this " + (now.op.primitive == Primitive.LOAD ? "read" : "write") + " races with a "
                            + (earlier.op.primitive == Primitive.LOAD ? "read" : "write") + " by " + earlier.invocation
                            + (isSameGroup ? ", with no barrier between them" : " of another workgroup"));
        }
    }
}
