package org.glslflow.source;

import org.glslflow.glsl.syntax.Expression;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.memory.CellLayout;
import org.jspecify.annotations.Nullable;

/** Spells places for new text. */
public final class Places {
    private Places() {}

    /**
     * A place as it can be written at a token, or null if it cannot.
     *
     * @param letters those of its swizzle, such as {@code rgba}
     */
    public static @Nullable String spell(Place place, String letters, SourceFunction function, int token) {
        if (!(place.root() instanceof Variable variable) || !function.canName(variable, token)) {
            return null;
        }
        StringBuilder text = new StringBuilder(variable.name());
        for (Place.Step step : place.path()) {
            String part = step instanceof Place.Field field ? member(field.name(), function) : index(step, function);
            if (part == null) {
                return null;
            }
            text.append(part);
        }
        Swizzle swizzle = place.swizzle();
        if (swizzle == null) {
            return text.toString();
        } else if (place.pathType() instanceof Type.Numeric type && type.isScalar()) {
            // Most versions cannot swizzle a scalar.
            return swizzle.size() == 1 ? text.toString() : null;
        }
        String components = member(swizzle.spell(letters), function);
        return components == null ? null : text + components;
    }

    private static @Nullable String member(String name, SourceFunction function) {
        return function.isMacro(name) ? null : "." + name;
    }

    private static @Nullable String index(Place.Step step, SourceFunction function) {
        if (!(step instanceof Place.Index index)) {
            return null;
        }
        boolean isNumber =
                index.index() instanceof Expr.Literal literal && literal.provenance() == Expr.Provenance.LITERAL;
        String text = isNumber
                ? String.valueOf(CellLayout.constantIndex(step))
                : function.text(index.index().origin());
        return text == null ? null : "[" + text + "]";
    }

    /** The set of letters that a load's swizzle is written in, or null if it has no written swizzle. */
    public static @Nullable String lettersOf(Expr.Load load, SourceFunction function) {
        if (load.place().swizzle() == null
                || !(function.syntax().at(load.origin()) instanceof Expression.Member swizzle)) {
            return null;
        }
        char first = swizzle.member().text().charAt(0);
        return "rgba".indexOf(first) >= 0 ? "rgba" : "stpq".indexOf(first) >= 0 ? "stpq" : Swizzle.LETTERS;
    }
}
