package org.glslflow.runner.machine;

import java.util.BitSet;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.runner.code.Primitive;

/** Shows the values of the expressions that are probed in a batch of one lane, and which of their cells are defined. */
public final class ExpressionWatcher extends Monitor {
    /** Is told of each evaluation, after those of the operands. */
    @FunctionalInterface
    public interface Listener {
        void evaluated(Expr expression, Constant value, BitSet undefinedCells);
    }

    private final Sanitizer sanitizer = new Sanitizer();
    private final Listener listener;

    public ExpressionWatcher(Listener listener) {
        this.listener = listener;
    }

    /** Whether a branch or an index has been undefined. */
    public boolean hasGoneAstray() {
        return !sanitizer.faults().isEmpty();
    }

    @Override
    void started(Machine machine) {
        sanitizer.started(machine);
    }

    @Override
    void executed(Machine machine, BoundInstruction op) {
        sanitizer.executed(machine, op);
        if (op.primitive == Primitive.PROBE) {
            Expr expression = op.source.detail(Expr.class);
            long[] cells = new long[op.in.length];
            BitSet undefined = new BitSet();
            for (int i = 0; i < cells.length; i++) {
                cells[i] = op.in[i].get(0);
                undefined.set(i, sanitizer.taint(op.in[i], 0) != 0);
            }
            listener.evaluated(expression, Recording.constant(expression.type(), cells), undefined);
        }
    }

    @Override
    void moved(Machine machine, Register from, Register to) {
        sanitizer.moved(machine, from, to);
    }

    @Override
    void branched(Machine machine, Register condition) {
        sanitizer.branched(machine, condition);
    }
}
