package org.glslflow.ide.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Use;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.Walk;

/** What some cells of an expression are computed from. Arithmetic on vectors is followed component by component. */
final class Reads {
    static final int ALL_CELLS = -1;

    /** The values of variables that the function can assign. */
    final Set<Value> values = new LinkedHashSet<>();
    /** Loads of inputs, and of whatever else is not tracked. */
    final List<Expr.Load> inputs = new ArrayList<>();

    /** The expressions that are not understood. */
    final List<Expr> unknowns = new ArrayList<>();

    private final Set<Expr> parts = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Ssa ssa;

    Reads(Ssa ssa) {
        this.ssa = ssa;
    }

    /** Adds what an assignment computes one of the values that it defines from. */
    Reads add(Stmt.Assign assign, Value value) {
        assign.target().operands().forEach(index -> add(index, ALL_CELLS));
        ExpressionCell part = ExpressionCell.storedIn(value, ssa.layout());
        return part == null ? add(assign.value(), ALL_CELLS) : add(part.expression(), part.cell());
    }

    Reads add(Expr whole, int wholeCell) {
        boolean isCell = wholeCell >= 0
                && ssa.layout().isSplit(whole.type())
                && wholeCell < ssa.layout().size(whole.type());
        ExpressionCell part = isCell
                ? new ExpressionCell(whole, wholeCell).innermost(ssa.layout())
                : new ExpressionCell(whole, ALL_CELLS);
        Expr expression = part.expression();
        parts.add(whole);
        parts.add(expression);
        if (expression instanceof Expr.Load load) {
            load(load, part.cell());
        } else if (expression instanceof Expr.Unknown) {
            unknowns.add(expression);
        }
        boolean byComponent = isByComponent(expression);
        for (Expr operand : expression.operands()) {
            add(operand, byComponent && operand.type().equals(expression.type()) ? part.cell() : ALL_CELLS);
        }
        return this;
    }

    boolean isConstant() {
        return values.isEmpty() && inputs.isEmpty() && unknowns.isEmpty();
    }

    /** Whether an expression, or some of it, is among what is read. */
    boolean includes(Expr expression) {
        return Walk.any(expression, parts::contains);
    }

    private void load(Expr.Load load, int cell) {
        Use use = ssa.use(load);
        if (use == null || load.place().storage().isReadOnly()) {
            inputs.add(load);
        }
        for (int i = 0; use != null && i < use.size(); i++) {
            if (cell == ALL_CELLS || !use.isExact() || i == cell) {
                values.add(use.value(i));
            }
        }
    }

    private static boolean isByComponent(Expr expression) {
        if (expression instanceof Expr.Operation operation) {
            return operation.op() != Op.MULTIPLY
                    || operation.operands().stream()
                            .noneMatch(operand -> operand.type() instanceof Type.Numeric type && type.isMatrix());
        }
        return expression instanceof Expr.Builtin call && call.function().isComponentwise();
    }
}
