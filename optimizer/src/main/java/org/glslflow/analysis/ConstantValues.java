package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.Arrays;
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
import org.glslflow.memory.CellLayout;
import org.jspecify.annotations.Nullable;

/**
 * Which values are constant. A first sweep in the order of the text assumes that loops change nothing, and later sweeps look
 * again at what is still constant until that holds. Every branch counts as taken, since a constant condition is usually a
 * knob that the author turns.
 */
public final class ConstantValues {
    /** Each sweep takes a change once around the loops. After this many, nothing that a loop writes is constant. */
    private static final int MOST_SWEEPS = 16;

    private final Ssa ssa;
    private final CellLayout layout;
    private final @Nullable Known[] cells;

    private IdentityHashMap<Expr, Optional<Known>> folded = new IdentityHashMap<>();
    private boolean isUnsettled;

    /** A constant, with the least firm provenance of all that went into it. */
    public record Known(Constant value, Expr.Provenance provenance) {}

    ConstantValues(Ssa ssa) {
        this.ssa = ssa;
        layout = ssa.layout();
        cells = new Known[ssa.values().size()];
        List<Value> constant = sweep(ssa.values(), true);
        for (int sweeps = 1; isUnsettled; sweeps++) {
            if (sweeps == MOST_SWEEPS) {
                constant.stream().filter(ConstantValues::isLoopHead).forEach(phi -> cells[phi.id] = null);
            }
            constant = sweep(constant, false);
        }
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
        CellLayout.Selection selection = layout.select(place);
        if (!selection.isExact()) {
            return indexed(place, version);
        }
        List<Known> parts = new ArrayList<>();
        Expr.Provenance provenance = declaredAs(version.variable());
        for (int cell : selection.cells()) {
            Known part = of(version.value(cell));
            if (part == null) {
                return null;
            }
            parts.add(part);
            provenance = provenance.weaker(part.provenance);
        }
        return hasOnlyNumbers(place.type()) ? new Known(assemble(place.type(), parts.iterator()), provenance) : null;
    }

    /** Evaluates values in order, and returns those that are constant. */
    private List<Value> sweep(List<Value> values, boolean isFirst) {
        List<Value> constant = new ArrayList<>();
        isUnsettled = false;
        for (Value value : values) {
            Known old = cells[value.id];
            Known now = null;
            if (isFirst) {
                now = evaluate(value, true);
            } else if (old != null) {
                now = meet(old, evaluate(value, false));
            }
            cells[value.id] = now;
            if (now != null) {
                constant.add(value);
            }
            isUnsettled |= isFirst
                    ? now != null && isLoopHead(value)
                    : old != null && (now == null || now.provenance != old.provenance);
        }
        if (isUnsettled) {
            folded = new IdentityHashMap<>();
        }
        return constant;
    }

    private @Nullable Known evaluate(Value value, boolean ignoresBackEdge) {
        return value.kind() == Definition.Kind.PHI ? merge(value, ignoresBackEdge) : stored(value);
    }

    private static boolean isLoopHead(Value value) {
        Join join = value.definition().join();
        return join != null && join.kind() == Join.Kind.LOOP_HEAD;
    }

    private @Nullable Known merge(Value phi, boolean ignoresBackEdge) {
        Known merged = of(phi.operand(0));
        int operands = ignoresBackEdge && isLoopHead(phi) ? 1 : phi.operandCount();
        for (int i = 1; i < operands && merged != null; i++) {
            merged = meet(merged, of(phi.operand(i)));
        }
        return merged;
    }

    private static @Nullable Known meet(Known a, @Nullable Known b) {
        return b != null && a.value.equals(b.value) ? new Known(a.value, a.provenance.weaker(b.provenance)) : null;
    }

    private @Nullable Known stored(Value value) {
        ExpressionCell part = ExpressionCell.storedIn(value, layout);
        if (part == null) {
            return null;
        }
        Value copied = ssa.loaded(part.expression(), part.cell());
        Known whole = copied != null ? of(copied) : of(part.expression());
        Constant.Components scalar = whole == null ? null : cell(whole.value, copied != null ? 0 : part.cell());
        if (whole == null || scalar == null) {
            return null;
        }
        Variable variable = value.variable();
        Expr.Provenance own =
                variable.is(Variable.Trait.CONFIGURED) ? Expr.Provenance.CONFIGURED : declaredAs(variable);
        return new Known(scalar, whole.provenance.weaker(own));
    }

    private static Expr.Provenance declaredAs(Variable variable) {
        return variable.is(Variable.Trait.CONST) ? Expr.Provenance.NAMED : Expr.Provenance.LITERAL;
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

    /** A number that is given to something of an unknown type may be converted to anything. */
    private static boolean hasOnlyNumbers(Type type) {
        if (type instanceof Type.Struct struct) {
            return struct.fields().stream().allMatch(field -> hasOnlyNumbers(field.type()));
        }
        return type instanceof Type.Array array ? hasOnlyNumbers(array.element()) : type instanceof Type.Numeric;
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
                provenance = provenance.weaker(index.provenance);
            }
            path.add(index == null ? step : new Place.Index(Expr.Literal.of(index.value), step.type()));
        }
        Place fixed = new Place(place.root(), path, place.swizzle());
        Known known = layout.select(fixed).isExact() ? of(fixed, version) : null;
        return known == null ? null : new Known(known.value, provenance.weaker(known.provenance));
    }

    private @Nullable Known fold(Expr expression) {
        Expr.Provenance[] provenance = {Expr.Provenance.LITERAL};
        Constant value = Evaluator.evaluate(expression, operand -> {
            Known known = of(operand);
            if (known == null) {
                return null;
            }
            provenance[0] = provenance[0].weaker(known.provenance);
            return known.value;
        });
        boolean onlyMoves = expression instanceof Expr.Shuffle || expression instanceof Expr.Extract;
        return value == null || (provenance[0] == Expr.Provenance.ROUNDED && !onlyMoves)
                ? null
                : new Known(value, provenance[0]);
    }
}
