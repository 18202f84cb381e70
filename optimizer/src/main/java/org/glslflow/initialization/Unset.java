package org.glslflow.initialization;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Edge;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.pipeline.Analysis;
import org.glslflow.pipeline.Program;
import org.jspecify.annotations.Nullable;

/** The values that may be unset, if every path could be taken. One pass suffices: a loop's entry comes before its phis. */
final class Unset {
    private static final Analysis<Boolean> RETURNS_UNSET =
            Analysis.summary(false, (program, facts) -> new Unset(program, facts).isReturned());

    private final Program program;
    private final Ssa ssa;
    private final BitSet unset = new BitSet();

    Unset(Program program, Facts facts) {
        this.program = program;
        ssa = facts.ssa();
        for (Value value : ssa.values()) {
            if (mayBeUnset(value)) {
                unset.set(value.id());
            }
        }
    }

    boolean has(Value value) {
        return unset.get(value.id());
    }

    private boolean mayBeUnset(Value value) {
        Variable variable = value.variable();
        return switch (value.kind()) {
            case UNDEF -> variable.storage() != Storage.TEMPORARY && !variable.is(Variable.Trait.CONFIGURED);
            case ENTRY ->
                ssa.routine().isEntryPoint()
                        && !variable.is(Variable.Trait.PRESET)
                        && (variable.storage() == Storage.OUTPUT || variable.is(Variable.Trait.UNINITIALIZED));
            case PHI -> hasUnsetOperand(value);
            case MAY_WRITE -> outPosition(value.definition()) >= 0;
            case WRITE -> !(variable.type() instanceof Type.Numeric) && isUnsetPart(value);
        };
    }

    /** What either side of an {@code #if} sets counts as set: the host chooses a configuration that works. */
    private boolean hasUnsetOperand(Value phi) {
        int count = 0;
        for (int i = 0; i < phi.operandCount(); i++) {
            count += has(phi.operand(i)) ? 1 : 0;
        }
        return count >= (phi.definition().statement() instanceof Stmt.Variant ? phi.operandCount() : 1);
    }

    private boolean isUnsetPart(Value value) {
        if (value.definition().statement() instanceof Stmt.Call call) {
            return value.definition().target() == call.result()
                    && call.callee() instanceof Callee.Signature callee
                    && program.get(RETURNS_UNSET, callee);
        }
        Value source = copied(ExpressionCell.storedIn(value, ssa.layout()));
        return source != null && has(source);
    }

    /** The value that a part merely carries along, as copying a struct or an array does. */
    @Nullable
    Value copied(@Nullable ExpressionCell part) {
        return part == null || part.expression().type() instanceof Type.Numeric
                ? null
                : ssa.loaded(part.expression(), part.cell());
    }

    /** Which argument of a call to a function of the program a definition is the {@code out} of, or -1. */
    int outPosition(Definition definition) {
        if (definition.statement() instanceof Stmt.Call call && call.callee() instanceof Callee.Signature) {
            for (int i = 0; i < call.arguments().size(); i++) {
                if (call.arguments().get(i) instanceof Stmt.Argument.Out out
                        && out.place() == definition.target()
                        && ssa.layout().select(out.place()).isExact()) {
                    return i;
                }
            }
        }
        return -1;
    }

    /** The value that an exit returns in one cell of a struct or an array. */
    @Nullable
    Value returned(Edge exit, int cell) {
        Expr result = ssa.returned(exit);
        return result == null ? null : copied(new ExpressionCell(result, cell).innermost(ssa.layout()));
    }

    private boolean isReturned() {
        int cells = ssa.layout().size(ssa.routine().returnType());
        return ssa.exits().stream()
                .anyMatch(exit -> IntStream.range(0, cells)
                        .mapToObj(cell -> returned(exit, cell))
                        .anyMatch(value -> value != null && has(value)));
    }
}
