package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.memory.CellLayout;
import org.jspecify.annotations.Nullable;

/** One cell of the value of an expression. */
public record ExpressionCell(Expr expression, int cell) {
    private static final int MOST_COPIES = 32;
    /** What an assignment stores in a value, or null if the value was made in another way. */
    public static @Nullable ExpressionCell storedIn(Value value, CellLayout layout) {
        return value.kind() == Definition.Kind.WRITE
                        && value.definition().statement() instanceof Stmt.Assign assign
                        && assign.value().type().equals(assign.target().type())
                        && !assign.value().type().equals(Type.UNKNOWN)
                ? new ExpressionCell(assign.value(), value.component()).innermost(layout)
                : null;
    }

    /** Where the cell's value is computed or read from outside, through any variables that it was kept in. */
    public ExpressionCell source(Ssa ssa) {
        ExpressionCell part = innermost(ssa.layout());
        for (int i = 0; i < MOST_COPIES; i++) {
            Value value = part.loaded(ssa);
            ExpressionCell stored = value == null ? null : storedIn(value, ssa.layout());
            if (value == null || stored == null || value.variable().is(Variable.Trait.CONFIGURED)) {
                break;
            }
            part = stored;
        }
        return part;
    }

    /** Null unless the expression loads known cells of a tracked variable. */
    public @Nullable Value loaded(Ssa ssa) {
        return ssa.loaded(expression, cell);
    }

    /** The cell of an operand that goes into this one, if the expression works component by component. */
    public ExpressionCell operand(int position) {
        Expr operand = expression.operands().get(position);
        return new ExpressionCell(
                operand, operand.type() instanceof Type.Numeric type && cell < type.size() ? cell : 0);
    }

    /** Whether this is that operator, applied component by component. */
    public boolean is(Op op) {
        return expression instanceof Expr.Operation operation
                && operation.op() == op
                && Evaluator.isComponentwise(operation);
    }

    /** The operand, if this converts one scalar or vector to another type. */
    public @Nullable ExpressionCell converted() {
        return expression instanceof Expr.Operation constructor
                        && constructor.op() == Op.CONSTRUCT
                        && constructor.operands().size() == 1
                        && constructor.type() instanceof Type.Numeric result
                        && !result.isMatrix()
                        && constructor.operands().get(0).type() instanceof Type.Numeric
                ? operand(0)
                : null;
    }

    /** The components of a scalar, a vector or a matrix; none for anything else. */
    public static List<ExpressionCell> componentsOf(Expr expression) {
        int size = expression.type() instanceof Type.Numeric type ? type.size() : 0;
        List<ExpressionCell> components = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            components.add(new ExpressionCell(expression, i));
        }
        return components;
    }

    /** Looks through swizzles, selections and constructors that move the cell without converting it. */
    public ExpressionCell innermost(CellLayout layout) {
        if (expression instanceof Expr.Shuffle shuffle
                && shuffle.vector().type() instanceof Type.Numeric vector
                && shuffle.swizzle().get(cell) < vector.rows()) {
            return new ExpressionCell(shuffle.vector(), shuffle.swizzle().get(cell)).innermost(layout);
        } else if (expression instanceof Expr.Extract extract) {
            int offset = layout.offset(extract.aggregate().type(), extract.step());
            return offset < 0 ? this : new ExpressionCell(extract.aggregate(), offset + cell).innermost(layout);
        } else if (expression instanceof Expr.Operation operation
                && operation.op() == Op.CONSTRUCT
                && layout.isSplit(operation.type())) {
            return argument(operation, layout);
        }
        return this;
    }

    private ExpressionCell argument(Expr.Operation constructor, CellLayout layout) {
        List<Expr> arguments = constructor.operands();
        int rest = cell;
        if (arguments.size() == 1
                && constructor.type() instanceof Type.Numeric result
                && arguments.get(0).type() instanceof Type.Numeric only) {
            if (result.isMatrix() && !only.isVector() && !only.equals(result)) {
                return this;
            }
            rest = only.isScalar() ? 0 : cell;
        }
        for (Expr argument : arguments) {
            if (!fits(argument.type(), constructor.type(), layout)) {
                return this;
            }
            int size = layout.size(argument.type());
            if (rest < size) {
                boolean converts = constructor.type() instanceof Type.Numeric result
                        && argument.type() instanceof Type.Numeric given
                        && result.scalar() != given.scalar();
                return converts ? this : new ExpressionCell(argument, rest).innermost(layout);
            }
            rest -= size;
        }
        return this;
    }

    private static boolean fits(Type argument, Type result, CellLayout layout) {
        return result instanceof Type.Numeric
                ? argument instanceof Type.Numeric
                : !argument.equals(Type.UNKNOWN) && layout.size(argument) <= layout.size(result);
    }
}
