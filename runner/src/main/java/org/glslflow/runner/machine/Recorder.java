package org.glslflow.runner.machine;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Type;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.MemorySpace;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.compile.ProbePoint;
import org.glslflow.runner.compile.TightLayouts;
import org.jspecify.annotations.Nullable;

/** Records what one invocation does, in code that was compiled for that. Of several fragments at a pixel, the one on top. */
public final class Recorder extends Monitor {
    private final InvocationId watched;
    private final Map<Integer, Recording> byLane = new LinkedHashMap<>();
    private @Nullable Recording recording;
    private boolean isDelivered;

    public Recorder(InvocationId watched) {
        this.watched = watched;
    }

    public InvocationId watched() {
        return watched;
    }

    /** Null if the invocation has not run. After a run that was refused, it is as far as it got. */
    public @Nullable Recording recording() {
        return recording;
    }

    @Override
    void started(Machine machine) {
        byLane.clear();
        for (int lane = 0; lane < machine.lanes; lane++) {
            if (machine.isLive(lane) && machine.invocation(lane).equals(watched)) {
                Recording started = new Recording(inputs(machine, lane));
                byLane.put(lane, started);
                recording = isDelivered ? recording : started;
            }
        }
    }

    private static Map<String, Constant> inputs(Machine machine, int lane) {
        Map<String, Constant> inputs = new LinkedHashMap<>();
        for (Port port : machine.stage.inputs()) {
            long[] cells = port.cells().stream()
                    .mapToLong(cell ->
                            cell.register() < 0 ? 0 : machine.register(cell).get(lane))
                    .toArray();
            inputs.put(port.name(), Recording.constant(port.type(), cells));
        }
        int[] words = machine.memory.words(MemorySpace.UNIFORMS);
        for (Port port : machine.stage.uniforms()) {
            ValueKind kind = TightLayouts.kindOf(port.type());
            long[] cells = new long[((Type.Numeric) port.type()).size()];
            Arrays.setAll(cells, i -> MemoryUnit.read(words, port.offset() + i * kind.words(), 1, kind));
            inputs.put(port.name(), Recording.constant(port.type(), cells));
        }
        return inputs;
    }

    @Override
    void executed(Machine machine, BoundInstruction op) {
        if (op.primitive == Primitive.DISCARD) {
            byLane.forEach((lane, own) -> own.isDiscarded = !machine.isLive(lane));
        }
        if (op.primitive != Primitive.PROBE || byLane.isEmpty()) {
            return;
        }
        ProbePoint point = op.source.detail(ProbePoint.class);
        byLane.forEach((lane, own) -> {
            if (LaneMask.has(machine.active, lane) && machine.isLive(lane)) {
                long[] operands = new long[op.in.length];
                Arrays.setAll(operands, i -> op.in[i].get(lane));
                own.add(point, op.source.site(), operands);
            }
        });
    }

    @Override
    public void delivered(Machine machine, int lane, List<Instruction> outputs) {
        if (byLane.containsKey(lane)) {
            recording = byLane.get(lane);
            isDelivered = true;
        }
    }
}
