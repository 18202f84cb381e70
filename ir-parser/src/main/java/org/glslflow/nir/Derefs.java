package org.glslflow.nir;

import static org.glslflow.nir.NirParser.*;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.DumpMessage;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Malformed;
import org.glslflow.listing.MesaNumbers;
import org.glslflow.listing.Occurrences;
import org.glslflow.listing.Parsing;
import org.glslflow.origin.Origin;

/** Folds chains of derefs into places. */
final class Derefs {
    private final DumpTokens tokens;
    private final Occurrences occurrences;
    private final NirVariables declarations;
    private final NirValues values;
    private final Map<String, DumpEntity> locals;
    private final ValueIndex known;

    Derefs(
            DumpTokens tokens,
            Occurrences occurrences,
            NirVariables declarations,
            NirValues values,
            Map<String, DumpEntity> locals,
            ValueIndex known) {
        this.tokens = tokens;
        this.occurrences = occurrences;
        this.declarations = declarations;
        this.values = values;
        this.locals = locals;
        this.known = known;
    }

    /** The token that gives the mode and type that a deref points to, or -1 for any other operation. */
    static int pointee(OperationContext operation) {
        if (operation instanceof DerefVariableContext variable) {
            return variable.pointee.getTokenIndex();
        } else if (operation instanceof DerefFieldContext field) {
            return field.pointee.getTokenIndex();
        } else if (operation instanceof DerefElementContext element) {
            return element.pointee.getTokenIndex();
        }
        return operation instanceof DerefCastContext cast ? cast.pointee.getTokenIndex() : -1;
    }

    void define(NirValue value, OperationContext operation, int pointee) {
        Type type = declarations.pointeeType(pointee);
        value.isRemovable = true;
        if (operation instanceof DerefVariableContext variable) {
            int token = variable.name.getTokenIndex();
            String name = tokens.text(token);
            DumpEntity entity = locals.containsKey(name) ? locals.get(name) : declarations.global(name, pointee);
            occurrences.add(token, entity);
            root(value, Objects.requireNonNull(entity.variable()));
        } else if (operation instanceof DerefCastContext cast) {
            cast(value, List.of(pointer(cast.parent)), type, pointee);
        } else if (operation instanceof DerefFieldContext field) {
            Place.Step step = new Place.Field(tokens.text(field.field.getTokenIndex()), type);
            step(value, field.parent, () -> step);
        } else if (operation instanceof DerefElementContext element) {
            element(value, element, type, pointee);
        }
    }

    private void element(NirValue value, DerefElementContext element, Type type, int pointee) {
        Long constant = element.number == null ? null : index(element.number.getTokenIndex());
        // The suppliers outlive the parse tree, so they must not hold on to it.
        NirValue index = element.index == null ? null : values.get(element.index);
        Origin origin = element.index == null ? Origin.NONE : Parsing.origin(element.index);
        if (index != null && index.variable == null) {
            throw new Malformed(DumpMessage.UNEXPECTED.at(tokens.span(origin), index.name));
        }
        if (tokens.text(element.start.getTokenIndex()).equals("deref_ptr_as_array")) {
            cast(
                    value,
                    index == null
                            ? List.of(pointer(element.parent))
                            : List.of(pointer(element.parent), load(index, origin)),
                    type,
                    pointee);
        } else if (constant != null) {
            step(value, element.parent, () -> Place.Index.at(constant, type));
        } else {
            step(
                    value,
                    element.parent,
                    () -> index == null ? new Place.Wildcard(type) : new Place.Index(load(index, origin), type));
        }
    }

    private long index(int token) {
        try {
            long index = MesaNumbers.integer(tokens.text(token)) * (tokens.kind(token - 1) == MINUS ? -1 : 1);
            known.printedIndices.add((int) index);
            return index;
        } catch (NumberFormatException e) {
            throw new Malformed(DumpMessage.UNEXPECTED.at(tokens.span(token), tokens.text(token)));
        }
    }

    private Expr load(NirValue index, Origin origin) {
        return NirValues.as(
                NirValues.scalar(Scalar.Family.SIGNED, index.bits),
                new Expr.Load(values.place(index), origin),
                Origin.NONE);
    }

    /** A cast may alias any variable, so casting a variable's address lets nothing escape. */
    private Expr pointer(SourceContext source) {
        NirValue value = values.get(source);
        return value.deref != null ? values.address(value) : values.read(source);
    }

    private void cast(NirValue value, List<Expr> parts, Type type, int pointee) {
        Expr pointer = parts.size() == 1
                ? parts.get(0)
                : new Expr.Unknown(parts, parts.get(0).type(), Origin.NONE);
        value.deref = through(value, declarations.cast(pointer, type, declarations.mode(pointee)));
    }

    private NirValue.Deref through(NirValue value, Place.Cast cast) {
        known.casts.put(cast, value);
        return new NirValue.Deref(
                () -> {
                    Walk.expressions(cast.pointer(), part -> {
                        if (part instanceof Expr.Load load && load.place().root() instanceof Variable read) {
                            values.touch(read);
                        }
                    });
                    return Place.of(cast);
                },
                false);
    }

    private static void root(NirValue value, Variable variable) {
        Place place = Place.of(variable);
        value.deref = new NirValue.Deref(() -> place, false);
    }

    private void step(NirValue value, SourceContext parent, Supplier<Place.Step> step) {
        NirValue.Deref whole = deref(parent);
        value.deref = new NirValue.Deref(
                () -> whole.place().get().then(step.get()),
                whole.hasWildcard() || step.get() instanceof Place.Wildcard);
    }

    Place place(SourceContext source) {
        return deref(source).place().get();
    }

    /** A plain value where a deref belongs, as an undefined one may be, could point to anything. */
    private NirValue.Deref deref(SourceContext source) {
        NirValue value = values.get(source);
        return value.deref != null
                ? value.deref
                : through(value, declarations.cast(values.read(source), Type.UNKNOWN, "generic"));
    }
}
