package org.glslflow.runner.machine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;

/** Counts the scalar operations of code that was compiled to be inspected, for each invocation and for each site. */
public final class OperationCounter extends Monitor {
    private final Map<CodeSite, long[]> bySite = new LinkedHashMap<>();
    private final BiConsumer<InvocationId, Long> listener;
    private long[] byLane = {};

    /** {@code listener} is told the count of each invocation whose outputs are used. */
    public OperationCounter(BiConsumer<InvocationId, Long> listener) {
        this.listener = listener;
    }

    /** Summed over all live invocations. */
    public Map<CodeSite, Long> bySite() {
        Map<CodeSite, Long> counts = new LinkedHashMap<>();
        bySite.forEach((site, count) -> counts.put(site, count[0]));
        return counts;
    }

    @Override
    void started(Machine machine) {
        byLane = new long[machine.width];
    }

    @Override
    void executed(Machine machine, BoundInstruction op) {
        if (op.primitive == Primitive.READ || op.primitive == Primitive.COPY || op.primitive == Primitive.PROBE) {
            return;
        }
        long[] total = bySite.computeIfAbsent(op.source.site(), site -> new long[1]);
        for (int word = 0; word < machine.active.length; word++) {
            long lanes = machine.active[word] & ~machine.helpers[word];
            total[0] += Long.bitCount(lanes);
            for (; lanes != 0; lanes &= lanes - 1) {
                byLane[(word << 6) + Long.numberOfTrailingZeros(lanes)]++;
            }
        }
    }

    @Override
    public void delivered(Machine machine, int lane, List<Instruction> outputs) {
        listener.accept(machine.invocation(lane), byLane[lane]);
    }
}
