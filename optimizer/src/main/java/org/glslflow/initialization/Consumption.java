package org.glslflow.initialization;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Use;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.pipeline.Analysis;
import org.glslflow.pipeline.Program;

/** Which cells of a load are really used, rather than carried along in a copy or handed to a callee that ignores them. */
public final class Consumption {
    /** For each parameter, the cells that a caller has to have set. */
    private static final Analysis<List<BitSet>> NEEDED = Analysis.summary(List.of(), Consumption::needed);

    private static final int ALL = -1;

    private Consumption() {}

    /** The cells of a variable that some of its reads use. A copy uses only those that are read from it. */
    public static BitSet of(Program program, Facts facts, Predicate<Use> isCounted) {
        BitSet cells = new BitSet();
        for (Use use : facts.ssa().uses()) {
            Site site = use.site();
            if (!isCounted.test(use) || !use.isExact() || site == null) {
                continue;
            }
            BitSet used = (BitSet) of(program, use).clone();
            if (site.statement() instanceof Stmt.Assign copy && copy.value() == use.load()) {
                site.definitions()
                        .forEach(write -> write.defined().stream()
                                .filter(value -> !facts.liveness().isLive(value))
                                .forEach(value -> used.clear(value.component())));
            }
            used.stream()
                    .filter(i -> i < use.size())
                    .forEach(i -> cells.set(use.value(i).cell()));
        }
        return cells;
    }

    static BitSet of(Program program, Use use) {
        BitSet cells = new BitSet();
        Expr.Load load = use.load();
        Site site = use.site();
        if (load == null || site == null) {
            return cells;
        }
        if (site.statement() instanceof Stmt.Call call && call.callee() instanceof Callee.Signature callee) {
            for (int i = 0; i < call.arguments().size(); i++) {
                if (call.arguments().get(i).read() == load) {
                    List<BitSet> needed = program.get(NEEDED, callee);
                    return i < needed.size() ? needed.get(i) : cells;
                }
            }
        }
        if (load.type() instanceof Type.Numeric type && !(site.statement() instanceof Stmt.Evaluate)) {
            int used = type.isScalar() ? ALL : usedIn(Walk.operands(site.statement()), ALL, load);
            for (int i = 0; i < type.size(); i++) {
                cells.set(i, (used >> i & 1) != 0);
            }
        }
        return cells;
    }

    /** The mask of a load's components that reach some components of the expressions, if it is among them. */
    private static int usedIn(List<Expr> expressions, int wanted, Expr.Load load) {
        int used = 0;
        for (Expr expression : expressions) {
            if (expression == load) {
                return wanted;
            }
            for (Expr operand : expression.operands()) {
                used |= usedIn(List.of(operand), wantedOf(operand, expression, wanted), load);
            }
        }
        return used;
    }

    /** {@code (a * b).xy} uses only two components of each factor, and {@code vec3(v)} only the first three. */
    private static int wantedOf(Expr operand, Expr whole, int wanted) {
        if (!(operand.type() instanceof Type.Numeric given
                && given.isVector()
                && whole.type() instanceof Type.Numeric result)) {
            return ALL;
        } else if (whole instanceof Expr.Shuffle shuffle) {
            int mask = 0;
            for (int i = 0; i < result.size(); i++) {
                mask |= (wanted >> i & 1) << shuffle.swizzle().get(i);
            }
            return mask;
        }
        boolean converts = whole instanceof Expr.Operation constructor
                && constructor.op() == Op.CONSTRUCT
                && constructor.operands().size() == 1;
        return converts || Evaluator.isComponentwise(whole) ? wanted & ((1 << result.size()) - 1) : ALL;
    }

    /** A number that is passed in is needed if the callee may look at it. An {@code inout} often stands for an {@code out},
     * and a struct is often partly filled, so those are needed only where the callee always does.
     */
    private static List<BitSet> needed(Program program, Facts facts) {
        Ssa ssa = facts.ssa();
        Map<Variable, BitSet> needed = new LinkedHashMap<>();
        for (Variable parameter : facts.routine().parameters()) {
            BitSet cells = new BitSet();
            if (parameter.storage() == Storage.IN_PARAMETER
                    && parameter.type() instanceof Type.Numeric
                    && ssa.tracks(parameter)) {
                ssa.initial(parameter)
                        .defined()
                        .forEach(value ->
                                cells.set(value.cell(), facts.liveness().isLive(value)));
            }
            needed.put(parameter, cells);
        }
        for (Use use : ssa.uses()) {
            BitSet cells = needed.get(use.variable());
            if (cells != null && use.isExact() && use.point().guard() == null) {
                of(program, use).stream()
                        .filter(i -> i < use.size() && use.value(i).kind() == Definition.Kind.ENTRY)
                        .forEach(i -> cells.set(use.value(i).cell()));
            }
        }
        return List.copyOf(needed.values());
    }
}
