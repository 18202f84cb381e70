package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.memory.CellLayout;
import org.jspecify.annotations.Nullable;

/** How often a routine reads and assigns each variable that it spells out. An assignment's target is not a read. */
public final class ReferenceCounts {
    private static final Count NONE = new Count();

    private final Map<Variable, Count> counts = new LinkedHashMap<>();
    private final CellLayout layout;

    /** The references to one variable. */
    public static final class Count {
        private final List<Expr.Load> reads = new ArrayList<>();
        private final List<Site> assignments = new ArrayList<>();
        private final List<Place> targets = new ArrayList<>();
        private Stmt.@Nullable Declare declaration;
        private boolean isNamedByOpaqueCode;

        /** {@code inout} arguments and the old values of compound assignments included. */
        public List<Expr.Load> reads() {
            return reads;
        }

        /** In the order of the text; {@code out} arguments and call results included. */
        public List<Site> assignments() {
            return assignments;
        }

        /** Null for a parameter or a global. */
        public Stmt.@Nullable Declare declaration() {
            return declaration;
        }

        public boolean isNamedByOpaqueCode() {
            return isNamedByOpaqueCode;
        }
    }

    ReferenceCounts(Ssa ssa) {
        layout = ssa.layout();
        for (Site site : ssa.sites()) {
            if (site.statement() instanceof Stmt.Declare declare) {
                count(declare.variable()).declaration = declare;
            }
            for (Expr.Load load : site.accesses().loads()) {
                if (load.place().root() instanceof Variable variable) {
                    count(variable).reads.add(load);
                }
            }
            for (Place target : site.accesses().targets()) {
                if (target.root() instanceof Variable variable) {
                    count(variable).assignments.add(site);
                    count(variable).targets.add(target);
                }
            }
            for (Variable variable : site.accesses().named()) {
                count(variable).isNamedByOpaqueCode = true;
            }
        }
    }

    /** In the order of their first mention. */
    public Set<Variable> variables() {
        return counts.keySet();
    }

    public Count of(Variable variable) {
        return counts.getOrDefault(variable, NONE);
    }

    /** How many reads may touch a cell. */
    public int reads(Variable variable, int cell) {
        return touching(of(variable).reads.stream().map(Expr.Load::place), cell);
    }

    /** How many assignments may touch a cell. */
    public int assignments(Variable variable, int cell) {
        return touching(of(variable).targets.stream(), cell);
    }

    private int touching(Stream<Place> places, int cell) {
        return (int) places.filter(
                        place -> IntStream.of(layout.select(place).cells()).anyMatch(each -> each == cell))
                .count();
    }

    private Count count(Variable variable) {
        return counts.computeIfAbsent(variable, key -> new Count());
    }
}
