package org.glslflow.ide.value;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Place;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.memory.CellLayout;

/** Cuts a set of a variable's cells into the few places that an author would name. */
final class PlaceCover {
    private PlaceCover() {}

    static List<Place> of(CellLayout layout, Variable variable, List<Value> values) {
        BitSet cells = new BitSet();
        values.forEach(value -> cells.set(value.cell()));
        List<Place> pieces = new ArrayList<>();
        cut(layout, Place.of(variable), 0, cells, pieces);
        return pieces;
    }

    private static void cut(CellLayout layout, Place place, int start, BitSet cells, List<Place> pieces) {
        Type type = place.pathType();
        int size = layout.size(type);
        BitSet inside = cells.get(start, start + size);
        if (inside.cardinality() == size) {
            pieces.add(place);
        } else if (layout.step(type, 0) == null) {
            pieces.add(place.then(Swizzle.of(inside.stream().toArray())));
        } else {
            for (int cell = inside.nextSetBit(0); cell >= 0; ) {
                Place.Step step = Objects.requireNonNull(layout.step(type, cell));
                int offset = layout.offset(type, step);
                cut(layout, place.then(step), start + offset, cells, pieces);
                cell = inside.nextSetBit(offset + layout.size(step.type()));
            }
        }
    }
}
