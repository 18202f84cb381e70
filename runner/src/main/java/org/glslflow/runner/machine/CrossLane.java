package org.glslflow.runner.machine;

import org.glslflow.runner.code.ScalarMath;
import org.glslflow.runner.code.SubgroupCall;
import org.glslflow.runner.code.ValueKind;

/** The instructions whose result in one lane comes from others. A quad is four lanes: its lower row, then its upper. */
final class CrossLane {
    private CrossLane() {}

    static void derivative(BoundInstruction op, int from, int to) {
        int step = (op.source.immediate() & 1) == 0 ? 1 : 2;
        int kept = (op.source.immediate() & 2) == 0 ? ~step : ~3;
        ValueKind kind = op.a.kind;
        if (op.a.isUniform) {
            op.out.setAll(0);
        } else if (kind == ValueKind.FLOAT) {
            float[] a = op.a.floats();
            float[] out = op.out.newFloats();
            for (int lane = from; lane < to; lane++) {
                out[lane] = a[(lane & kept) + step] - a[lane & kept];
            }
        } else {
            for (int lane = from; lane < to; lane++) {
                op.out.set(
                        lane,
                        kind.encode(kind.decode(op.a.get((lane & kept) + step)) - kind.decode(op.a.get(lane & kept))));
            }
        }
    }

    static void subgroup(BoundInstruction op, Machine machine) {
        SubgroupCall call = op.source.detail(SubgroupCall.class);
        long[] active = machine.active;
        for (int lane = LaneMask.next(active, 0); lane >= 0; lane = LaneMask.next(active, lane + 1)) {
            int start = lane - lane % call.cluster();
            long value = switch (call.form()) {
                case LANE -> lane - start;
                case FIRST -> op.a.get(LaneMask.next(active, start));
                case SHUFFLE -> {
                    int other = start + ((int) op.b.get(lane) & (SubgroupCall.SIZE - 1));
                    yield LaneMask.has(active, other) ? op.a.get(other) : 0;
                }
                case REDUCE -> combine(op, call, active, lane, start, start + call.cluster());
                case INCLUSIVE -> combine(op, call, active, lane, start, lane + 1);
                case EXCLUSIVE -> combine(op, call, active, lane, start, lane);
            };
            op.out.set(lane, value);
        }
    }

    private static long combine(BoundInstruction op, SubgroupCall call, long[] active, int own, int start, int end) {
        int lane = LaneMask.next(active, start);
        long all = lane < end ? op.a.get(lane) : op.b.get(own);
        while ((lane = LaneMask.next(active, lane + 1)) >= 0 && lane < end) {
            all = ScalarMath.apply(call.combine(), op.a.kind, op.a.kind, all, op.a.get(lane), 0, 0);
        }
        return all;
    }
}
