package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Variable;
import org.glslflow.memory.CellLayout;
import org.jspecify.annotations.Nullable;

/**
 * The analysis behind copy propagation: which values are copies, and where their sources still hold.
 *
 * <p>Each value that copies another has a link to it. The copy is available at a point if the source's cell still has
 * that very value there, which SSA can tell, so nothing is ever killed, cloned or merged. A phi has a link if every edge
 * brings a copy of one cell that is available on that edge. A read is replaced when the links of all its cells lead to
 * one place, so a whole variable is just the case of all cells.
 */
public final class AvailableCopies {
    /** How far a chain is searched when its earliest source will not do. */
    private static final int LONGEST_SEARCH = 64;

    private final Ssa ssa;
    private final CellLayout layout;
    private final @Nullable Value[] sources;
    private final @Nullable Value[] earliest;

    AvailableCopies(Ssa ssa) {
        this.ssa = ssa;
        layout = ssa.layout();
        sources = new Value[ssa.values().size()];
        earliest = new Value[sources.length];
        for (Value value : ssa.values()) {
            Join join = value.definition().join();
            sources[value.id] = join == null ? assigned(value) : merged(value, join);
        }
    }

    /** The earliest place that a load could read in its stead. */
    public @Nullable Place source(Expr.Load load) {
        return source(load, place -> true);
    }

    /**
     * The earliest place that a load could read in its stead, among those that the caller finds usable. Its indices are
     * literals, apart from those of the load's own path that could not be followed: {@code copy[i]} gives {@code
     * original[i]}, with the same node for {@code i}.
     */
    public @Nullable Place source(Expr.Load load, Predicate<Place> isUsable) {
        Use use = ssa.use(load);
        if (use == null || use.kind() == Use.Kind.PINNED || !use.point().isReachable()) {
            return null;
        }
        return source(load.place(), use.point(), isUsable);
    }

    /** The earliest usable place that holds at a point what a place of a tracked variable does. */
    public @Nullable Place source(Place place, Point point, Predicate<Place> isUsable) {
        return new CopyPropagationByComponent(ssa, this).source(place, point, isUsable);
    }

    /** The values that one is a copy of and that are still in their cells at a point, the earliest last. */
    public List<Value> available(Value value, Point point) {
        List<Value> chain = chain(value);
        chain.removeIf(source -> !isAvailable(source, point));
        return chain;
    }

    List<Value> chain(Value value) {
        List<Value> chain = new ArrayList<>(2);
        Value source = sources[value.id];
        for (; source != null && chain.size() < LONGEST_SEARCH; source = sources[source.id]) {
            chain.add(source);
        }
        if (source != null) {
            chain.add(earliest(source));
        }
        return chain;
    }

    Value earliest(Value value) {
        Value source = sources[value.id];
        if (source == null) {
            return value;
        }
        Value known = earliest[value.id];
        if (known == null) {
            known = earliest(source);
            earliest[value.id] = known;
        }
        return known;
    }

    boolean isAvailable(Value source, Point point) {
        return held(source, point) == source;
    }

    private Value held(Value cell, Point point) {
        return ssa.at(cell.variable(), point).value(cell.cell());
    }

    private @Nullable Value assigned(Value value) {
        ExpressionCell part = ExpressionCell.storedIn(value, layout);
        Value source = part == null ? null : ssa.loaded(part.expression(), part.cell());
        if (source == null || source.kind() == Definition.Kind.UNDEF) {
            return null;
        }
        Precision precision = layout.precision(source.variable(), source.cell());
        return areInterchangeable(value, source.variable(), precision) ? source : null;
    }

    boolean areInterchangeable(Value copy, Variable b, Precision precision) {
        Variable a = copy.variable();
        return a.is(Variable.Trait.PRECISE) == b.is(Variable.Trait.PRECISE)
                && a.is(Variable.Trait.NONUNIFORM) == b.is(Variable.Trait.NONUNIFORM)
                && keeps(layout.precision(a, copy.cell()), precision);
    }

    /** Where qualifiers mean nothing, values have full precision, which is what most built-ins are declared with. */
    private static boolean keeps(Precision copy, Precision source) {
        return copy == source || (copy == Precision.NONE && source == Precision.HIGH);
    }

    private @Nullable Value merged(Value phi, Join join) {
        if (sources[phi.operand(0).id] == null) {
            return null;
        }
        for (Value candidate : available(phi.operand(0), join.edges.get(0).point())) {
            Value source = held(candidate, join.point);
            if (source != phi
                    && source.kind() != Definition.Kind.UNDEF
                    && isCopy(phi, source, phi.id, new HashMap<>())) {
                return source;
            }
        }
        return null;
    }

    /**
     * Whether a value equals {@code source} wherever both are current. Links are known below {@code known}; beyond that a
     * loop's back edge is followed on the assumption that the phis on the way are copies, which proves it by induction.
     */
    private boolean isCopy(Value value, Value source, int known, Map<Value, Value> assumed) {
        if (value == source || assumed.get(value) == source) {
            return true;
        } else if (value.id < known) {
            return chain(value).contains(source);
        } else if (assumed.size() > LONGEST_SEARCH || assumed.containsKey(value)) {
            return false;
        }
        Join join = value.definition().join();
        if (join == null) {
            Value copied = assigned(value);
            return copied != null && isCopy(copied, source, known, assumed);
        }
        assumed.put(value, source);
        for (int i = 0; i < value.operandCount(); i++) {
            if (!isCopy(value.operand(i), held(source, join.edges.get(i).point()), known, assumed)) {
                return false;
            }
        }
        return held(source, join.point) == source;
    }
}
