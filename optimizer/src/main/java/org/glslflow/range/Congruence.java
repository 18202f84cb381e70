package org.glslflow.range;

import java.util.Objects;
import java.util.stream.IntStream;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Use;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Expr;
import org.glslflow.memory.Alias;

/** Whether two expressions surely have the same value: they apply the same pure functions to the same SSA versions. */
public final class Congruence {
    private Congruence() {}

    static boolean holds(Ssa ssa, Expr a, Expr b) {
        if (a instanceof Expr.Load first && b instanceof Expr.Load second) {
            return readTheSame(ssa, first, second);
        } else if (a instanceof Expr.Literal first && b instanceof Expr.Literal second) {
            return first.value().equals(second.value());
        }
        return isSameFunction(a, b)
                && a.type().equals(b.type())
                && a.operands().size() == b.operands().size()
                && IntStream.range(0, a.operands().size())
                        .allMatch(i ->
                                holds(ssa, a.operands().get(i), b.operands().get(i)));
    }

    /** The same for two cells, wherever they were kept in between. */
    public static boolean holds(Ssa ssa, ExpressionCell a, ExpressionCell b) {
        ExpressionCell first = a.source(ssa);
        ExpressionCell second = b.source(ssa);
        Value value = first.loaded(ssa);
        return value != null
                ? value == second.loaded(ssa)
                : first.cell() == second.cell() && holds(ssa, first.expression(), second.expression());
    }

    private static boolean readTheSame(Ssa ssa, Expr.Load first, Expr.Load second) {
        Use one = ssa.use(first);
        Use other = ssa.use(second);
        return one != null
                && other != null
                && one.definition() == other.definition()
                && Objects.equals(first.place().swizzle(), second.place().swizzle())
                && Alias.between(first.place(), second.place()) == Alias.MUST;
    }

    private static boolean isSameFunction(Expr a, Expr b) {
        if (a instanceof Expr.Operation first && b instanceof Expr.Operation second) {
            return first.op() == second.op();
        }
        return a instanceof Expr.Builtin first
                && b instanceof Expr.Builtin second
                && first.function().effects().isEmpty()
                && first.function().equals(second.function());
    }
}
