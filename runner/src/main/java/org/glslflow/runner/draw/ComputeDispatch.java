package org.glslflow.runner.draw;

import java.util.function.IntUnaryOperator;
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.RunLimits;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.machine.Bindings;
import org.glslflow.runner.machine.Register;

/** Runs workgroups. A batch holds whole ones: several if they are small, unless subgroups would then straddle them. */
final class ComputeDispatch {
    private final CompiledStage stage;
    private final int[] counts;
    private final int[] size;
    private final int groupSize;
    private final int groupCount;
    private final int groupsPerBatch;

    ComputeDispatch(CompiledStage stage, int lanes, int... counts) {
        this.stage = stage;
        this.counts = counts;
        size = stage.program().workgroup().stream().mapToInt(extent -> extent).toArray();
        double invocations = (double) size[0] * size[1] * size[2];
        double groups = (double) counts[0] * counts[1] * counts[2];
        if (invocations > RunLimits.WORKGROUP_SIZE) {
            throw new CannotRun(
                    null, "the workgroup is past the limit of " + RunLimits.WORKGROUP_SIZE + " invocations");
        } else if (Math.min(counts[0], Math.min(counts[1], counts[2])) < 0
                || groups * invocations > RunLimits.INVOCATIONS) {
            throw new CannotRun(null, "the dispatch is past the limit of " + RunLimits.INVOCATIONS + " invocations");
        }
        groupSize = (int) invocations;
        groupCount = (int) groups;
        boolean hasSubgroups = stage.primitives().contains(Primitive.SUBGROUP)
                || stage.inputs().stream().anyMatch(SubgroupInputs::has);
        groupsPerBatch = hasSubgroups ? 1 : Math.max(1, lanes / groupSize);
    }

    void run(Device device, Bindings bindings) {
        int width = (groupSize * groupsPerBatch + 63) & ~63;
        long[] noHelpers = new long[width >> 6];
        int batches = (groupCount + groupsPerBatch - 1) / groupsPerBatch;
        device.run(stage, width, groupSize, bindings, batches, machine -> batch -> {
            int first = batch * groupsPerBatch;
            int lanes = Math.min(groupsPerBatch, groupCount - first) * groupSize;
            for (Port port : stage.inputs()) {
                for (int axis = 0; axis < port.cells().size(); axis++) {
                    if (port.cells().get(axis).register() >= 0) {
                        fill(machine.register(port.cells().get(axis)), port, axis, first, lanes);
                    }
                }
            }
            for (int i = 0; i < 3 * lanes; i++) {
                machine.positions[i % 3][i / 3] = global(i % 3, first, i / 3);
            }
            machine.run(lanes, noHelpers);
        });
    }

    private void fill(Register register, Port port, int axis, int first, int lanes) {
        IntUnaryOperator value = switch (port.name()) {
            case "gl_NumWorkGroups" -> lane -> counts[axis];
            case "gl_WorkGroupID" -> lane -> along(axis, first + lane / groupSize, counts);
            case "gl_LocalInvocationID" -> lane -> along(axis, lane % groupSize, size);
            case "gl_GlobalInvocationID" -> lane -> global(axis, first, lane);
            case "gl_LocalInvocationIndex" -> lane -> lane % groupSize;
            default -> lane -> SubgroupInputs.has(port) ? (int) SubgroupInputs.value(port, axis, lane, groupSize) : 0;
        };
        boolean isUniform = true;
        for (int lane = 0; lane < lanes; lane++) {
            register.set(lane, value.applyAsInt(lane));
            isUniform &= register.get(lane) == register.get(0);
        }
        if (isUniform) {
            register.setAll(register.get(0));
        }
    }

    private int global(int axis, int first, int lane) {
        return along(axis, first + lane / groupSize, counts) * size[axis] + along(axis, lane % groupSize, size);
    }

    /** A coordinate of the point with this index in a box. */
    private static int along(int axis, int index, int[] box) {
        return axis == 0 ? index % box[0] : axis == 1 ? index / box[0] % box[1] : index / box[0] / box[1];
    }
}
