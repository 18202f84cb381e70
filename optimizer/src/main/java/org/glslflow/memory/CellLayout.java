package org.glslflow.memory;

import java.util.IdentityHashMap;
import java.util.Objects;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Divides a variable into numbered <em>cells</em>, the units that analyses track. Each scalar is a cell, in the order of
 * fields, elements, columns and components. An array or a struct that is too large for that, or whose size is unknown,
 * is one cell for all of its parts. The layout depends on the type alone, so a copy maps cell to cell.
 */
public final class CellLayout {
    private static final int LARGEST_ARRAY = 128;
    private static final int LARGEST_STRUCT = 1024;

    private final IdentityHashMap<Type.Struct, Integer> structCells = new IdentityHashMap<>();

    /**
     * The cells of a place.
     *
     * @param isExact whether they are the place's own, in its order; if not, the place is some part of them
     */
    @SuppressWarnings("ArrayRecordComponent") // Read on every access of every analysis, and never compared.
    public record Selection(int[] cells, boolean isExact) {}

    /** The index that a step takes, or a negative number. A named constant is a knob, so its value is not relied on. */
    public static long constantIndex(Place.Step step) {
        return step instanceof Place.Index index
                        && index.index() instanceof Expr.Literal literal
                        && literal.provenance() == Expr.Provenance.LITERAL
                        && literal.value() instanceof Constant.Components value
                ? value.bits(0)
                : -1;
    }

    public int size(Type type) {
        return Math.max(1, splitSize(type));
    }

    /** Whether each part of the type has cells of its own. */
    public boolean isSplit(Type type) {
        return splitSize(type) > 0;
    }

    private int splitSize(Type type) {
        if (type instanceof Type.Numeric numeric) {
            return numeric.size();
        } else if (type instanceof Type.Array array && array.length() > 0) {
            long cells = (long) array.length() * size(array.element());
            return cells <= LARGEST_ARRAY ? (int) cells : 0;
        } else if (type instanceof Type.Struct struct) {
            Integer cells = structCells.get(struct);
            if (cells == null) {
                int sum = 0;
                for (Type.Struct.Field field : struct.fields()) {
                    sum += size(field.type());
                }
                cells = sum <= LARGEST_STRUCT ? sum : 0;
                structCells.put(struct, cells);
            }
            return cells;
        }
        return 0;
    }

    public Selection all(Type type) {
        return new Selection(expand(new int[1], size(type), 1), true);
    }

    public Selection select(Place place) {
        Type type = place.root().type();
        int[] starts = {0};
        boolean isExact = true;
        for (Place.Step step : place.path()) {
            int offset = offset(type, step);
            if (offset >= 0) {
                for (int i = 0; i < starts.length; i++) {
                    starts[i] += offset;
                }
            } else if (isSplit(type) && isElement(step, type)) {
                int stride = size(step.type());
                starts = expand(starts, size(type) / stride, stride);
                isExact = false;
            } else {
                return new Selection(expand(starts, size(type), 1), false);
            }
            type = step.type();
        }
        Swizzle swizzle = place.swizzle();
        if (swizzle == null || !(type instanceof Type.Numeric vector) || !swizzle.fits(vector.rows())) {
            return new Selection(expand(starts, size(type), 1), isExact && swizzle == null);
        }
        int[] cells = new int[starts.length * swizzle.size()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = starts[i / swizzle.size()] + swizzle.get(i % swizzle.size());
        }
        return new Selection(cells, isExact);
    }

    /** The first cell of the part that a step leads to, or -1 if that is not known. */
    public int offset(Type type, Place.Step step) {
        if (!isSplit(type)) {
            return -1;
        }
        if (type instanceof Type.Struct struct && step instanceof Place.Field wanted) {
            int offset = 0;
            for (Type.Struct.Field field : struct.fields()) {
                if (field.name().equals(wanted.name())) {
                    return field.type().equals(wanted.type()) ? offset : -1;
                }
                offset += size(field.type());
            }
            return -1;
        }
        long index = constantIndex(step);
        int stride = size(step.type());
        return index >= 0 && index < size(type) / stride && isElement(step, type) ? (int) index * stride : -1;
    }

    /** The step towards a cell, or null if the type is a vector or has no parts. */
    public Place.@Nullable Step step(Type type, int cell) {
        if (!isSplit(type) || (type instanceof Type.Numeric numeric && !numeric.isMatrix())) {
            return null;
        }
        if (type instanceof Type.Struct struct) {
            int end = 0;
            for (Type.Struct.Field field : struct.fields()) {
                end += size(field.type());
                if (cell < end) {
                    return new Place.Field(field.name(), field.type());
                }
            }
        }
        Type element = Type.elementOf(type);
        return Place.Index.at(cell / size(element), element);
    }

    /** The outermost place that is exactly these cells in this order, or null if there is none. */
    public @Nullable Place place(Variable variable, int... cells) {
        return place(variable, cells, null);
    }

    /** The place that is exactly these cells in this order, and has the type {@code wanted} if that is given. */
    public @Nullable Place place(Variable variable, int[] cells, @Nullable Type wanted) {
        Place place = Place.of(variable);
        int start = 0;
        while (true) {
            Type type = place.pathType();
            int size = size(type);
            boolean isAll = cells.length == size;
            for (int i = 0; i < cells.length; i++) {
                if (cells[i] < start || cells[i] >= start + size) {
                    return null;
                }
                isAll &= cells[i] == start + i;
            }
            if (isAll && (wanted == null || wanted.equals(type))) {
                return place;
            }
            Place.Step step = step(type, cells[0] - start);
            if (step == null) {
                return swizzled(place, cells, start, wanted);
            }
            start += offset(type, step);
            place = place.then(step);
        }
    }

    private static @Nullable Place swizzled(Place vector, int[] cells, int start, @Nullable Type wanted) {
        if (!(vector.pathType() instanceof Type.Numeric type) || cells.length > Math.max(4, type.rows())) {
            return null;
        }
        int[] components = cells.clone();
        for (int i = 0; i < components.length; i++) {
            components[i] -= start;
        }
        Place place = vector.then(Swizzle.of(components));
        return wanted == null || wanted.equals(place.type()) ? place : null;
    }

    /** The precision of a cell: that of the innermost field that holds it, or else the variable's. */
    public Precision precision(Variable variable, int cell) {
        Precision precision = variable.precision();
        Type type = variable.type();
        int rest = cell;
        while (!(type instanceof Type.Numeric)) {
            Place.Step step = step(type, rest);
            if (step == null) {
                break;
            }
            if (type instanceof Type.Struct struct && step instanceof Place.Field field) {
                precision = Objects.requireNonNull(struct.field(field.name())).precision();
            }
            rest -= offset(type, step);
            type = step.type();
        }
        return precision;
    }

    private static boolean isElement(Place.Step step, Type container) {
        return !(container instanceof Type.Struct) && step.type().equals(Type.elementOf(container));
    }

    private static int[] expand(int[] starts, int count, int stride) {
        int[] cells = new int[starts.length * count];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = starts[i / count] + i % count * stride;
        }
        return cells;
    }
}
