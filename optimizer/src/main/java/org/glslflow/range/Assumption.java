package org.glslflow.range;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.analysis.Guard;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.jspecify.annotations.Nullable;

/** One of the things that a guard says: a condition that is no {@code !}, and no {@code &&} or {@code ||} that splits. */
record Assumption(Expr condition, boolean holds) {
    /** Each operand of a long chain is guarded by all those before it, so the start of one stays in one piece. */
    private static final int MOST_PARTS = 16;

    /** How a value compares with something else. */
    record Comparison(Op relation, Expr other) {}

    static List<Assumption> of(Guard guard) {
        List<Assumption> assumptions = new ArrayList<>(2);
        if (guard.condition() != null) {
            split(guard.condition(), guard.kind() != Guard.Kind.FALSE, assumptions);
        }
        return assumptions;
    }

    private static void split(Expr condition, boolean holds, List<Assumption> into) {
        if (condition instanceof Expr.Operation not && not.op() == Op.NOT) {
            split(not.operands().get(0), !holds, into);
        } else if (condition instanceof Expr.Operation both
                && both.op() == (holds ? Op.AND : Op.OR)
                && into.size() < MOST_PARTS) {
            split(both.operands().get(1), holds, into);
            split(both.operands().get(0), holds, into);
        } else {
            into.add(new Assumption(condition, holds));
        }
    }

    /** Null unless one side of the condition is that very value. */
    @Nullable
    Comparison about(Value value, Ssa ssa) {
        if (!(condition instanceof Expr.Operation operation && Relations.isRelation(operation.op()))) {
            return null;
        }
        Op relation = holds ? operation.op() : Relations.negated(operation.op());
        if (reads(operation.operands().get(0), value, ssa)) {
            return new Comparison(relation, operation.operands().get(1));
        }
        return reads(operation.operands().get(1), value, ssa)
                ? new Comparison(
                        Relations.mirrored(relation), operation.operands().get(0))
                : null;
    }

    static boolean reads(Expr expression, Value value, Ssa ssa) {
        return Transfer.sizeOf(expression) == 1 && ssa.loaded(expression, 0) == value;
    }
}
