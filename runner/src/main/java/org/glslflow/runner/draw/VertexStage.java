package org.glslflow.runner.draw;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.glslflow.ir.Type;
import org.glslflow.runner.code.FloatMath;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.ValueKind;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.compile.TightLayouts;
import org.glslflow.runner.machine.Machine;
import org.glslflow.runner.machine.Monitor;
import org.jspecify.annotations.Nullable;

/** Gives each vertex of a mesh its position in clip space and its varyings. */
final class VertexStage {
    private final DrawCall call;
    private final Varyings varyings;
    private final long[][] vertices;

    /** Asked for once, on the caller's thread. */
    private final IdentityHashMap<Port, float[]> attributes = new IdentityHashMap<>();

    VertexStage(DrawCall call, Varyings varyings) {
        this.call = call;
        this.varyings = varyings;
        List<Port> inputs = call.vertex() == null
                ? varyings.all.stream().map(Varyings.Varying::port).toList()
                : call.vertex().inputs();
        inputs.forEach(input -> attributes.computeIfAbsent(input, call.mesh().attributes()));
        vertices = new long[call.mesh().vertexCount()][Varyings.POSITION + varyings.all.size()];
    }

    long[][] run(Device device) {
        CompiledStage stage = call.vertex();
        if (stage == null) {
            passThrough();
        } else {
            int batches = (vertices.length + Device.NARROW - 1) / Device.NARROW;
            device.run(
                    stage,
                    Device.NARROW,
                    1,
                    call.bindings(),
                    batches,
                    machine -> batch -> shade(stage, machine, device.monitor(), batch * Device.NARROW));
        }
        return vertices;
    }

    private void passThrough() {
        for (int vertex = 0; vertex < vertices.length; vertex++) {
            for (int i = 0; i < Varyings.POSITION; i++) {
                vertices[vertex][i] = Float.floatToRawIntBits(call.mesh().positions()[4 * vertex + i]);
            }
            for (int i = 0; i < varyings.all.size(); i++) {
                Varyings.Varying varying = varyings.all.get(i);
                float[] values = Objects.requireNonNull(attributes.get(varying.port()));
                vertices[vertex][Varyings.POSITION + i] =
                        attribute(values, varying.port(), varying.component(), vertex);
            }
        }
    }

    /** A matrix, which no mesh has, is the identity. */
    private static long attribute(float[] values, Port port, int cell, int vertex) {
        ValueKind kind = TightLayouts.kindOf(port.type());
        if (port.type() instanceof Type.Numeric matrix && matrix.isMatrix()) {
            return kind.encode(cell / matrix.rows() == cell % matrix.rows() ? 1 : 0);
        }
        return kind.encode(values[(4 * vertex + cell) % values.length]);
    }

    private void shade(CompiledStage stage, Machine machine, @Nullable Monitor monitor, int first) {
        int lanes = Math.min(Device.NARROW, vertices.length - first);
        for (Port port : stage.inputs()) {
            fill(machine, port, first, lanes);
        }
        for (int lane = 0; lane < lanes; lane++) {
            machine.positions[0][lane] = first + lane;
        }
        machine.run(lanes, new long[Device.NARROW >> 6]);
        List<Instruction> position = stage.outputs().stream()
                .filter(port -> port.name().equals("gl_Position"))
                .findFirst()
                .map(Port::cells)
                .orElse(List.of());
        List<Instruction> used = new ArrayList<>(position);
        varyings.all.stream()
                .map(Varyings.Varying::source)
                .filter(Objects::nonNull)
                .forEach(used::add);
        for (int lane = 0; lane < lanes; lane++) {
            long[] vertex = vertices[first + lane];
            for (int i = 0; i < position.size(); i++) {
                vertex[i] = machine.register(position.get(i)).get(lane);
            }
            for (int i = 0; i < varyings.all.size(); i++) {
                Varyings.Varying varying = varyings.all.get(i);
                long bits = varying.source() == null
                        ? 0
                        : machine.register(varying.source()).get(lane);
                vertex[Varyings.POSITION + i] = varying.isClamped()
                        ? Float.floatToRawIntBits(FloatMath.min(FloatMath.max(Float.intBitsToFloat((int) bits), 0), 1))
                        : bits;
            }
            if (monitor != null) {
                monitor.delivered(machine, lane, used);
            }
        }
    }

    private void fill(Machine machine, Port port, int first, int lanes) {
        float[] values = Objects.requireNonNull(attributes.get(port));
        boolean isIndex = port.name().equals("gl_VertexID") || port.name().equals("gl_VertexIndex");
        boolean isCount = port.name().startsWith("gl_") && port.type().equals(Type.INT);
        for (int cell = 0; cell < port.cells().size(); cell++) {
            for (int lane = 0; lane < lanes && port.cells().get(cell).register() >= 0; lane++) {
                long bits = SubgroupInputs.has(port)
                        ? SubgroupInputs.value(port, cell, lane, 1)
                        : isIndex ? first + lane : isCount ? 0 : attribute(values, port, cell, first + lane);
                machine.register(port.cells().get(cell)).set(lane, bits);
            }
        }
    }
}
