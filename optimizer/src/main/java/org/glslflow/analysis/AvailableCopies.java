package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.memory.Alias;
import org.glslflow.memory.CellLayout;
import org.jspecify.annotations.Nullable;

/**
 * Which values are copies, and where their sources still hold.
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
        Definition version = ssa.at((Variable) place.root(), point);
        Place known = place;
        CellLayout.Selection selection = layout.select(known);
        for (int steps = place.path().size(); !selection.isExact(); steps--) {
            known = place.prefix(steps);
            selection = layout.select(known);
        }
        Value[] values = new Value[selection.cells().length];
        for (int i = 0; i < values.length; i++) {
            values[i] = version.value(selection.cells()[i]);
        }
        Place element = known == place ? readOnlyElement(values, place.type()) : null;
        if (element != null && isUsable.test(element)) {
            return element;
        }
        List<Value> candidates = chain(values[0]);
        for (int i = candidates.size() - 1; i >= 0; i--) {
            Place source = gather(values, candidates.get(i), point, known.type());
            source = source == null || known == place
                    ? source
                    : extend(source, place, known.path().size());
            if (source != null && Alias.between(source, place) != Alias.MUST && isUsable.test(source)) {
                return source;
            }
        }
        return null;
    }

    /** The values that one is a copy of and that are still in their cells at a point, the earliest last. */
    public List<Value> available(Value value, Point point) {
        List<Value> chain = chain(value);
        chain.removeIf(source -> !isAvailable(source, point));
        return chain;
    }

    /** A vector in an array that is too long for cells of its own, such as {@code gl_in[0].gl_Position}, if nothing can change it. */
    private @Nullable Place readOnlyElement(Value[] values, Type type) {
        Value first = earliest(values[0]);
        ExpressionCell start = ExpressionCell.storedIn(first, layout);
        if (start == null
                || !(start.expression() instanceof Expr.Load load)
                || !(load.place().root() instanceof Variable array
                        && array.storage().isReadOnly())
                || !(load.place().pathType() instanceof Type.Numeric vector && !vector.isMatrix())
                || !(type instanceof Type.Numeric wanted && !wanted.isMatrix())) {
            return null;
        }
        if (!isFixedPartOfOneCell(load.place())
                || !areInterchangeable(first, array, precisionOf(load.place(), array))) {
            return null;
        }
        int[] components = new int[values.length];
        for (int i = 0; i < values.length; i++) {
            ExpressionCell part = ExpressionCell.storedIn(earliest(values[i]), layout);
            if (part == null || part.expression() != load) {
                return null;
            }
            components[i] = load.place().swizzle() == null
                    ? part.cell()
                    : load.place().swizzle().get(part.cell());
        }
        Swizzle swizzle = Swizzle.of(components);
        return new Place(array, load.place().path(), swizzle.equals(Swizzle.identity(vector.rows())) ? null : swizzle);
    }

    private boolean isFixedPartOfOneCell(Place place) {
        return !layout.select(place).isExact()
                && place.path().stream()
                        .noneMatch(step -> step instanceof Place.Index && CellLayout.constantIndex(step) < 0);
    }

    /** A dump may name a struct without defining it, which leaves its fields the precision of what holds them. */
    private static Precision precisionOf(Place place, Variable root) {
        Precision precision = root.precision();
        Type type = root.type();
        for (Place.Step step : place.path()) {
            if (type instanceof Type.Struct struct && step instanceof Place.Field selected) {
                Type.Struct.Field field = struct.field(selected.name());
                precision = field == null ? precision : field.precision();
            }
            type = step.type();
        }
        return precision;
    }

    private static @Nullable Place extend(Place source, Place place, int from) {
        if (source.swizzle() != null) {
            return null;
        }
        List<Place.Step> path = new ArrayList<>(source.path());
        path.addAll(place.path().subList(from, place.path().size()));
        return new Place(source.root(), List.copyOf(path), place.swizzle());
    }

    /** The place in the variable of {@code first} that holds all the values. */
    private @Nullable Place gather(Value[] values, Value first, Point point, Type type) {
        if (!isAvailable(first, point)) {
            return null;
        }
        int[] cells = new int[values.length];
        cells[0] = first.cell();
        for (int i = 1; i < values.length; i++) {
            Value source = inVariable(values[i], first.variable(), point);
            if (source == null) {
                return null;
            }
            cells[i] = source.cell();
        }
        return layout.place(first.variable(), cells, type);
    }

    private @Nullable Value inVariable(Value value, Variable variable, Point point) {
        List<Value> chain = chain(value);
        for (int i = chain.size() - 1; i >= 0; i--) {
            if (chain.get(i).variable() == variable && isAvailable(chain.get(i), point)) {
                return chain.get(i);
            }
        }
        return null;
    }

    private List<Value> chain(Value value) {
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

    private Value earliest(Value value) {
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

    private boolean isAvailable(Value source, Point point) {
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

    private boolean areInterchangeable(Value copy, Variable b, Precision precision) {
        Variable a = copy.variable();
        return a.is(Variable.Trait.PRECISE) == b.is(Variable.Trait.PRECISE)
                && a.is(Variable.Trait.NONUNIFORM) == b.is(Variable.Trait.NONUNIFORM)
                && !a.is(Variable.Trait.CONFIGURED)
                && !b.is(Variable.Trait.CONFIGURED)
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
