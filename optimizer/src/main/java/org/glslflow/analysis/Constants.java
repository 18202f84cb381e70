package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.memory.Layout;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Which values are constant: sparse propagation over SSA, optimistic around loops. Every branch counts as taken, since a
 * constant condition is usually a knob that the author turns.
 */
public final class Constants {
    private final Ssa ssa;
    private final Layout layout;
    private final @Nullable Known[] cells;
    private final BitSet visited = new BitSet();
    private IdentityHashMap<Expr, Optional<Known>> folded = new IdentityHashMap<>(4);

    /** A constant, with the least firm provenance of all that went into it. */
    public record Known(Constant value, Expr.Provenance provenance) {}

    Constants(Ssa ssa) {
        this.ssa = ssa;
        layout = ssa.layout();
        cells = new Known[ssa.values().size()];
        BitSet work = new BitSet();
        work.set(0, cells.length);
        for (int id = 0; !work.isEmpty(); id = work.nextSetBit(id) < 0 ? work.nextSetBit(0) : work.nextSetBit(id)) {
            Definition definition = ssa.values().get(id).definition();
            forget();
            for (Value value : definition.defined) {
                work.clear(value.id);
                update(value, work);
            }
        }
        forget();
    }

    /** The scalar that a value is, if it is always the same. */
    public @Nullable Known of(Value value) {
        return cells[value.id];
    }

    /** What an expression of the routine gives, if that is always the same. */
    public @Nullable Known of(Expr expression) {
        if (expression instanceof Expr.Literal literal) {
            return new Known(literal.value(), literal.provenance());
        }
        Optional<Known> known = folded.get(expression);
        if (known == null) {
            known = Optional.ofNullable(expression instanceof Expr.Load load ? load(load) : fold(expression));
            folded.put(expression, known);
        }
        return known.orElse(null);
    }

    /** What a part of a variable is in one version, if all its cells are constant. */
    public @Nullable Known of(Place place, Definition version) {
        Layout.Selection selection = layout.select(place);
        if (!selection.isExact()) {
            return indexed(place, version);
        }
        List<Known> parts = new ArrayList<>();
        Expr.Provenance provenance =
                version.variable().is(Variable.Trait.CONST) ? Expr.Provenance.NAMED : Expr.Provenance.LITERAL;
        for (int cell : selection.cells()) {
            Known part = of(version.value(cell));
            if (part == null) {
                return null;
            }
            parts.add(part);
            provenance = weaker(provenance, part.provenance);
        }
        return new Known(assemble(place.type(), parts.iterator()), provenance);
    }

    private void forget() {
        if (!folded.isEmpty()) {
            folded = new IdentityHashMap<>(4);
        }
    }

    private void update(Value value, BitSet work) {
        Known old = cells[value.id];
        boolean isFirst = !visited.get(value.id);
        if (old == null && !isFirst) {
            return;
        }
        Known now = value.kind() == Definition.Kind.PHI ? merge(value) : stored(value);
        if (old != null) {
            now = meet(old, now);
        }
        cells[value.id] = now;
        visited.set(value.id);
        if (isFirst || now == null || (old != null && now.provenance != old.provenance)) {
            for (Value merge : ssa.merges(value)) {
                work.set(merge.id);
            }
            for (Use use : isFirst ? List.<Use>of() : ssa.uses(value)) {
                for (Definition reader : use.site() == null ? List.<Definition>of() : use.site().definitions) {
                    work.set(reader.defined.get(0).id);
                }
            }
        }
    }

    private @Nullable Known merge(Value phi) {
        Known merged = of(phi.operand(0));
        for (int i = 1; i < phi.operandCount() && merged != null; i++) {
            if (visited.get(phi.operand(i).id)) {
                merged = meet(merged, of(phi.operand(i)));
            }
        }
        return merged;
    }

    private static @Nullable Known meet(Known a, @Nullable Known b) {
        return b != null && a.value.equals(b.value) ? new Known(a.value, weaker(a.provenance, b.provenance)) : null;
    }

    private static Expr.Provenance weaker(Expr.Provenance a, Expr.Provenance b) {
        return a.compareTo(b) < 0 ? b : a;
    }

    private @Nullable Known stored(Value value) {
        Part part = Part.storedIn(value, layout);
        if (part == null) {
            return null;
        }
        Use use = part.expression() instanceof Expr.Load load ? ssa.use(load) : null;
        boolean isCopy = use != null && use.isExact();
        Known whole = use != null && isCopy ? of(use.value(part.cell())) : of(part.expression());
        Constant.Components scalar = whole == null ? null : cell(whole.value, isCopy ? 0 : part.cell());
        if (whole == null || scalar == null) {
            return null;
        }
        Variable variable = value.variable();
        Expr.Provenance own = variable.is(Variable.Trait.CONST) ? Expr.Provenance.NAMED : Expr.Provenance.LITERAL;
        return new Known(
                scalar,
                weaker(whole.provenance, variable.is(Variable.Trait.CONFIGURED) ? Expr.Provenance.CONFIGURED : own));
    }

    private Constant.@Nullable Components cell(Constant constant, int cell) {
        if (constant instanceof Constant.Components components) {
            return components.component(cell);
        }
        int rest = cell;
        for (Constant part :
                layout.isSplit(constant.type()) ? ((Constant.Aggregate) constant).parts() : List.<Constant>of()) {
            if (rest < layout.size(part.type())) {
                return cell(part, rest);
            }
            rest -= layout.size(part.type());
        }
        return null;
    }

    private static Constant assemble(Type type, Iterator<Known> scalars) {
        if (type instanceof Type.Numeric numeric) {
            long[] bits = new long[numeric.size()];
            Arrays.setAll(bits, i -> ((Constant.Components) scalars.next().value).bits(0));
            return new Constant.Components(numeric, bits);
        }
        List<Constant> parts = new ArrayList<>();
        if (type instanceof Type.Array array) {
            while (parts.size() < array.length()) {
                parts.add(assemble(array.element(), scalars));
            }
        } else {
            ((Type.Struct) type).fields().forEach(field -> parts.add(assemble(field.type(), scalars)));
        }
        return new Constant.Aggregate(type, parts);
    }

    private @Nullable Known load(Expr.Load load) {
        Use use = ssa.use(load);
        return use == null ? null : of(load.place(), use.definition());
    }

    /** A place whose indices are not literals, but may be constant. */
    private @Nullable Known indexed(Place place, Definition version) {
        List<Place.Step> path = new ArrayList<>();
        Expr.Provenance provenance = Expr.Provenance.LITERAL;
        for (Place.Step step : place.path()) {
            Known index = step instanceof Place.Index computed ? of(computed.index()) : null;
            if (index != null) {
                provenance = weaker(provenance, index.provenance);
            }
            path.add(
                    index == null
                            ? step
                            : new Place.Index(
                                    new Expr.Literal(index.value, Expr.Provenance.LITERAL, Origin.NONE), step.type()));
        }
        Place fixed = new Place(place.root(), path, place.swizzle());
        Known known = layout.select(fixed).isExact() ? of(fixed, version) : null;
        return known == null ? null : new Known(known.value, weaker(provenance, known.provenance));
    }

    private @Nullable Known fold(Expr expression) {
        Expr.Provenance[] provenance = {Expr.Provenance.LITERAL};
        Constant value = Evaluator.evaluate(expression, operand -> {
            Known known = of(operand);
            if (known == null) {
                return null;
            }
            provenance[0] = weaker(provenance[0], known.provenance);
            return known.value;
        });
        boolean onlyMoves = expression instanceof Expr.Shuffle || expression instanceof Expr.Extract;
        return value == null || (provenance[0] == Expr.Provenance.ROUNDED && !onlyMoves)
                ? null
                : new Known(value, provenance[0]);
    }
}
