package org.glslflow.initialization;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Use;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.pipeline.Program;
import org.jspecify.annotations.Nullable;

/**
 * A read that some path reaches with nothing stored.
 *
 * @param cells the values among those read that may be unset
 */
public record UnsetRead(Expr.Load load, List<Value> cells, UnsetPath path) {
    private static final int LONGEST_TRAIL = 16;

    /** For each variable, its first such read, and the first for each {@code out} parameter that is to blame. */
    public static List<UnsetRead> in(Program program, Facts facts) {
        SearchCache cache = new SearchCache(program);
        Unset unset = cache.unset(facts);
        List<UnsetRead> reads = new ArrayList<>(0);
        Map<Variable, PathSearch> searches = new HashMap<>();
        Set<Variable> blamed = new HashSet<>();
        for (Use use : facts.ssa().uses()) {
            Expr.Load load = use.load();
            if (load == null
                    || !use.point().isReachable()
                    || !isSuspect(use, unset)
                    || blamed.contains(use.variable())) {
                continue;
            }
            PathSearch search = searches.computeIfAbsent(use.variable(), unused -> new PathSearch(cache, facts));
            UnsetRead read = confirm(load, use, Consumption.of(program, use), search, unset);
            if (read != null
                    && blamed.add(read.isLeftByCallee(facts) ? read.path.start().variable() : use.variable())) {
                reads.add(read);
            }
        }
        return reads;
    }

    /** Whether the value is an {@code out} parameter that a function which {@code reader} calls did not set. */
    public boolean isLeftByCallee(Facts reader) {
        return path.start().variable().storage() == Storage.OUT_PARAMETER
                && !path.routine().equals(reader.routine().signature());
    }

    /** Which element an unknown index picks is not known, so it is suspect only if none was ever set. */
    private static boolean isSuspect(Use use, Unset unset) {
        for (int i = 0; i < use.size(); i++) {
            if (use.isExact() ? unset.has(use.value(i)) : !isNeverSet(use.value(i), new HashSet<>())) {
                return use.isExact();
            }
        }
        return !use.isExact();
    }

    /** Adding to an element, as {@code sums[i] += x} does, does not set it. */
    private static boolean isNeverSet(Value value, Set<Value> seen) {
        boolean onlyPassesOn = value.kind() == Definition.Kind.PHI
                || (value.kind() == Definition.Kind.MAY_WRITE
                        && value.definition().statement() instanceof Stmt.Assign assign
                        && assign.form() == Stmt.Assign.Form.COMPOUND);
        if (!onlyPassesOn || seen.size() > LONGEST_TRAIL) {
            return value.kind() == Definition.Kind.UNDEF;
        }
        return !seen.add(value)
                || IntStream.range(0, value.operandCount()).allMatch(i -> isNeverSet(value.operand(i), seen));
    }

    private static @Nullable UnsetRead confirm(Expr.Load load, Use use, BitSet used, PathSearch search, Unset unset) {
        List<Value> cells = new ArrayList<>();

        UnsetPath first = null;
        for (int i = used.nextSetBit(0); i >= 0 && i < use.size(); i = used.nextSetBit(i + 1)) {
            UnsetPath path = unset.has(use.value(i)) ? search.find(use.site(), use.point(), use.value(i)) : null;
            if (path != null && !cells.contains(use.value(i))) {
                cells.add(use.value(i));
                first = first == null || (first.needsOddInput() && !path.needsOddInput()) ? path : first;
            }
        }
        return first == null ? null : new UnsetRead(load, cells, first);
    }
}
