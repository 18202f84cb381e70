package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;

/** Initialisers: lists in braces, and which variables may have one. */
final class Initializers {
    private final CheckContext cx;

    Initializers(CheckContext cx) {
        this.cx = cx;
    }

    /** Checks an initialiser; {@link Constructors#sized} completes the declared type from the result's. */
    TypedExpr check(Expression initializer, Type declared) {
        TypedExpr value = unconverted(initializer, declared);
        return cx.conversions.coerce(value, Constructors.sized(declared, value.type()));
    }

    private TypedExpr unconverted(Expression initializer, Type type) {
        if (!(initializer instanceof Expression.InitializerList list)) {
            return cx.expressions.value(initializer);
        }
        if (list.elements().isEmpty()) {
            cx.require(Feature.NULL_INITIALIZERS, list.origin());
            return new TypedExpr.Opaque(List.of(), false, type, list.origin());
        }
        if (!cx.require(
                Feature.PACK_420, "initializers in braces", list.origin().first())) {
            return Expressions.unknown(cx.expressions.values(list.elements()), list.origin());
        }
        boolean isComposite =
                type instanceof Type.Numeric numeric ? !numeric.isScalar() : !(type instanceof Type.Handle);
        List<TypedExpr> parts = new ArrayList<>(list.elements().size());
        for (Expression element : list.elements()) {
            parts.add(unconverted(element, isComposite ? Constructors.partType(type, parts.size()) : Type.UNKNOWN));
        }
        if (!isComposite && !Shapes.isUnknown(type) && Cooperatives.of(type) == null) {
            cx.report(SemanticError.NOT_A_COMPOSITE, list.origin(), type);
        }
        return isComposite
                ? new Constructors(cx).aggregate(type, parts, list.origin())
                : Expressions.unknown(parts, list.origin());
    }

    void checkAllowed(DeclaredEntity entity, TypedExpr initializer, boolean isConstant) {
        Origin origin = initializer.origin();
        if (cx.types.isArrayValue(entity.type())) {
            cx.require(Feature.ARRAY_VALUES, origin);
        }
        // Empty braces set every element, however many there are.
        if (!(initializer instanceof TypedExpr.Opaque zeros && zeros.parts().isEmpty())) {
            cx.specializations.checkWholeValue(entity.type(), "an initializer", origin);
        }
        if (Shapes.hasUnsizedDimension(initializer.type())) {
            cx.report(SemanticError.UNSIZED_USE, origin, "an initializer");
        } else if (cx.types.isOpaque(entity.type())) {
            cx.report(SemanticError.FORBIDDEN_INITIALIZER, origin, "a variable of an opaque type");
        } else if (entity.is("const")) {
            if (!isConstant && cx.scopes.isGlobal()) {
                cx.report(SemanticError.GLOBAL_NOT_CONSTANT, origin, "a global `const`");
            } else if (!isConstant) {
                cx.require(Feature.PACK_420, "a `const` whose initializer is not constant", origin);
            }
        } else if (entity.is("uniform")) {
            if (cx.require(Feature.UNIFORM_INITIALIZERS, origin) && !cx.constants.isConstant(initializer)) {
                cx.report(SemanticError.NOT_CONSTANT, origin, "the initializer of a uniform");
            }
        } else if (!entity.is("")) {
            if (!entity.is("shared") || !cx.has(Feature.NULL_INITIALIZERS)) {
                cx.report(
                        SemanticError.FORBIDDEN_INITIALIZER,
                        origin,
                        "a variable that is " + Reporter.quote(entity.storage()));
            }
        } else if (cx.scopes.isGlobal() && !cx.has(Feature.COMPUTED_GLOBALS) && !cx.constants.isConstant(initializer)) {
            cx.report(SemanticError.GLOBAL_NOT_CONSTANT, origin, "a global in GLSL ES");
        }
    }
}
