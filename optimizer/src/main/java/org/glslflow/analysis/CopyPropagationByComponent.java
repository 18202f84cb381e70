package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.List;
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
 * Finds the one place that holds all the components of a read. {@link AvailableCopies} follows each scalar on its own; this
 * checks that they all lead into one variable, and composes the swizzle or the path that selects them there.
 */
final class CopyPropagationByComponent {
    private final Ssa ssa;
    private final CellLayout layout;
    private final AvailableCopies copies;

    CopyPropagationByComponent(Ssa ssa, AvailableCopies copies) {
        this.ssa = ssa;
        this.copies = copies;
        layout = ssa.layout();
    }

    @Nullable
    Place source(Place place, Point point, Predicate<Place> isUsable) {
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
        List<Value> candidates = copies.chain(values[0]);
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

    /** A vector in an array that is too long for cells of its own, such as {@code gl_in[0].gl_Position}, if nothing can change it. */
    private @Nullable Place readOnlyElement(Value[] values, Type type) {
        Value first = copies.earliest(values[0]);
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
                || !copies.areInterchangeable(first, array, precisionOf(load.place(), array))) {
            return null;
        }
        int[] components = new int[values.length];
        for (int i = 0; i < values.length; i++) {
            ExpressionCell part = ExpressionCell.storedIn(copies.earliest(values[i]), layout);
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
        if (!copies.isAvailable(first, point)) {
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
        List<Value> chain = copies.chain(value);
        for (int i = chain.size() - 1; i >= 0; i--) {
            if (chain.get(i).variable() == variable && copies.isAvailable(chain.get(i), point)) {
                return chain.get(i);
            }
        }
        return null;
    }
}
