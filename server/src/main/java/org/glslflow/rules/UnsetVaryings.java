package org.glslflow.rules;

import java.util.BitSet;
import java.util.List;
import org.glslflow.analysis.Value;
import org.glslflow.engine.InterfaceVariable;
import org.glslflow.engine.Unit;
import org.glslflow.findings.RuleRunner;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.initialization.Consumption;
import org.glslflow.initialization.UnsetOutput;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.pipeline.Analysis;
import org.jspecify.annotations.Nullable;

/** Finds the components of an input that a stage reads, and that the stage before leaves unset. */
final class UnsetVaryings {
    private static final Callee.Signature MAIN = new Callee.Signature(Routine.MAIN, List.of());

    private static final Analysis<List<UnsetOutput>> UNSET_OUTPUTS = Analysis.result(
            List.of(), (program, facts) -> UnsetOutput.in(program, RuleRunner.withHelpers(program, facts)));

    private UnsetVaryings() {}

    /** As in "is read in `.w`, which is never written". Null if there are none. */
    static @Nullable String describe(Unit unit, InterfaceVariable input, Unit earlier, InterfaceVariable output) {
        Stage stage = earlier.preprocessed().language().stage();
        if ((stage != Stage.VERTEX && stage != Stage.TESS_EVALUATION)
                || !(output.symbol() instanceof VariableSymbol written)
                || !(input.symbol() instanceof VariableSymbol read)
                || !(read.type() instanceof Type.Numeric type && !type.isMatrix())) {
            return null;
        }
        for (UnsetOutput unset : earlier.program().get(UNSET_OUTPUTS, MAIN)) {
            // The same uniform usually decides whether the later stage uses what it reads.
            if (unset.variable() == written.variable()
                    && !unset.path().needsOddInput()
                    && !unset.path().restsOnSettings()) {
                BitSet used = usedCells(unit, read.variable(), !unset.isNeverSet());
                int[] cells = unset.cells().stream()
                        .mapToInt(Value::cell)
                        .filter(used::get)
                        .toArray();
                String part =
                        cells.length == type.size() ? "is read, but" : "is read in `." + Swizzle.of(cells) + "`, which";
                return cells.length == 0
                        ? null
                        : part + (unset.isNeverSet() ? " is never written" : " is not always written");
            }
        }
        return null;
    }

    /** {@code mustAlways} leaves out what a condition may keep in step with the one that guards the write. */
    private static BitSet usedCells(Unit unit, Variable input, boolean mustAlways) {
        BitSet cells = new BitSet();
        for (Item item : unit.items()) {
            Routine routine = item.chunk().mayHaveWord(input.name()) ? item.routine() : null;
            if (routine != null && (routine.isEntryPoint() || !mustAlways)) {
                cells.or(Consumption.of(
                        unit.program(),
                        unit.program().facts(routine),
                        use -> use.variable() == input
                                && (!mustAlways || use.point().guard() == null)));
            }
        }
        return cells;
    }
}
