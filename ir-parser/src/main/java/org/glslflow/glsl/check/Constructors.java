package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;

/** Constructors of every kind of type. */
final class Constructors {
    private final CheckContext cx;

    Constructors(CheckContext cx) {
        this.cx = cx;
    }

    /** {@code sampler2D(texture, state)} is no value: only the built-in that it is written in can take it. */
    static void checkNotCombinedSampler(CheckContext cx, TypedExpr value) {
        if (value instanceof TypedExpr.Opaque made
                && made.parts().size() == 2
                && made.type() instanceof Type.Handle
                && Shapes.handleKind(made.type()) == BuiltinType.Kind.SAMPLER
                && Shapes.handleKind(made.parts().get(0).type()) == BuiltinType.Kind.TEXTURE) {
            cx.report(SemanticError.MISPLACED_SAMPLER, value.origin());
        }
    }

    TypedExpr check(Type type, List<TypedExpr> arguments, Origin origin) {
        cx.smallTypes.checkConstructor(type, arguments, origin);
        if (arguments.size() == 1
                && (isPairFor(type, arguments.get(0).type())
                        || isPairFor(arguments.get(0).type(), type))) {
            cx.require(Feature.REFERENCE_PAIRS, origin);
        }
        if (type instanceof Type.Numeric numeric) {
            if (arguments.size() == 1
                    && isAddress(type)
                    && isConvertibleHandle(arguments.get(0).type())) {
                return new TypedExpr.Opaque(arguments, false, type, origin);
            }
            return checkComponents(numeric, arguments, origin)
                    ? construct(type, arguments, origin)
                    : Expressions.unknown(arguments, origin);
        }
        if (type instanceof Type.Array) {
            cx.require(Feature.ARRAY_VALUES, origin);
            return aggregate(type, arguments, origin);
        }
        if (type instanceof Type.Struct && !cx.types.isOpaque(type)) {
            return aggregate(type, arguments, origin);
        }
        Type.Handle cooperative = Cooperatives.of(type);
        if (cooperative != null) {
            new Cooperatives(cx).checkConstructor(cooperative, arguments, origin);
        } else if (!Shapes.isUnknown(type) && !isHandleConstructor(type, arguments)) {
            cx.report(SemanticError.NOT_CONSTRUCTIBLE, origin, type);
            return Expressions.unknown(arguments, origin);
        }
        return new TypedExpr.Opaque(arguments, false, type, origin);
    }

    private TypedExpr construct(Type type, List<TypedExpr> arguments, Origin origin) {
        arguments.forEach(argument -> TruncatedQuotients.check(cx, argument, type));
        return ConstantExpressions.fold(new TypedExpr.Operation(Op.CONSTRUCT, arguments, type, origin));
    }

    /** A sampler from a texture and its state, or a handle from its address or from another handle. */
    private boolean isHandleConstructor(Type type, List<TypedExpr> arguments) {
        BuiltinType.Kind kind = Shapes.handleKind(type);
        if (kind == BuiltinType.Kind.SAMPLER && arguments.size() == 2) {
            String texture = type.toString().replace("sampler", "texture").replace("Shadow", "");
            Type state = arguments.get(1).type();
            return Shapes.agree(arguments.get(0).type(), new Type.Handle(texture))
                    && (Shapes.isUnknown(state)
                            || (state instanceof Type.Handle
                                    && Shapes.handleKind(state) == BuiltinType.Kind.SAMPLER_STATE));
        }
        boolean isAddressed =
                kind == BuiltinType.Kind.RESOURCE || kind == BuiltinType.Kind.VALUE || isConvertibleHandle(type);
        return isAddressed
                && arguments.size() == 1
                && (isAddress(arguments.get(0).type()) || arguments.get(0).type() instanceof Type.Handle);
    }

    private boolean isConvertibleHandle(Type type) {
        BuiltinType.Kind kind = type instanceof Type.Handle ? Shapes.handleKind(type) : null;
        return cx.types.isReference(type)
                || ((kind == BuiltinType.Kind.SAMPLER || kind == BuiltinType.Kind.IMAGE) && cx.has(Feature.BINDLESS));
    }

    private boolean isPairFor(Type reference, Type address) {
        return address instanceof Type.Numeric pair
                && pair.isVector()
                && isAddress(pair)
                && cx.types.isReference(reference);
    }

    private static boolean isAddress(Type type) {
        return type instanceof Type.Numeric bits && bits.scalar().isInteger() && bits.size() * bits.scalar().bits == 64;
    }

    private boolean checkComponents(Type.Numeric type, List<TypedExpr> arguments, Origin origin) {
        int components = 0;
        boolean isCounted = true;
        for (TypedExpr argument : arguments) {
            if (components >= type.size()) {
                cx.report(SemanticError.UNUSED_ARGUMENT, argument.origin(), type);
                return false;
            } else if (argument.type() instanceof Type.Numeric part) {
                if (part.isMatrix() && type.isMatrix()) {
                    return checkMatrixSource(argument, arguments.size());
                }
                components += part.size();
            } else if (Shapes.isUnknown(argument.type())) {
                isCounted = false;
            } else {
                cx.report(SemanticError.BAD_COMPONENT, argument.origin(), type, argument.type());
                return false;
            }
        }
        if (isCounted && components < type.size() && components != 1) {
            cx.report(SemanticError.TOO_FEW_COMPONENTS, origin, type, type.size(), components);
            return false;
        }
        return true;
    }

    private boolean checkMatrixSource(TypedExpr matrix, int arguments) {
        if (arguments > 1) {
            cx.report(SemanticError.MATRIX_NOT_ALONE, matrix.origin());
        }
        return arguments == 1 && cx.require(Feature.MATRIX_FROM_MATRIX, matrix.origin());
    }

    /** An array, a struct, or (in braces) a vector or a matrix, from one value for each part. */
    TypedExpr aggregate(Type declared, List<TypedExpr> parts, Origin origin) {
        Type type = declared instanceof Type.Array array && !parts.isEmpty()
                ? sized(array, new Type.Array(parts.get(0).type(), parts.size()))
                : declared;
        int count = type instanceof Type.Struct fields ? fields.fields().size() : Type.lengthOf(type);
        StructSymbol struct = cx.structs.declaration(type);
        // A name that is not known may be a macro for several values.
        boolean mayHaveMore = parts.size() < count && parts.stream().anyMatch(part -> Shapes.isUnknown(part.type()));
        if (mayHaveMore || (struct != null && !struct.isComplete())) {
            return new TypedExpr.Opaque(parts, false, type, origin);
        }
        if (parts.isEmpty() || (count > 0 && count != parts.size())) {
            cx.report(
                    SemanticError.PART_COUNT, origin, type, Reporter.count(Math.max(count, 1), "value"), parts.size());
            return Expressions.unknown(parts, origin);
        }
        List<TypedExpr> converted = new ArrayList<>(parts.size());
        for (int i = 0; i < parts.size(); i++) {
            converted.add(cx.conversions.coerce(parts.get(i), partType(type, i)));
        }
        return count > 0 ? construct(type, converted, origin) : new TypedExpr.Opaque(converted, false, type, origin);
    }

    static Type partType(Type type, int index) {
        if (type instanceof Type.Struct struct) {
            return index < struct.fields().size() ? struct.fields().get(index).type() : Type.UNKNOWN;
        }
        return type instanceof Type.Array array
                ? array.element()
                : type instanceof Type.Numeric numeric ? numeric.element() : Type.UNKNOWN;
    }

    /** A declared type, with the sizes that it leaves out taken from the type of its value. */
    static Type sized(Type declared, Type value) {
        if (!(declared instanceof Type.Array array) || !(value instanceof Type.Array || Shapes.isUnknown(value))) {
            return declared;
        }
        int given = value instanceof Type.Array other ? other.length() : Type.Array.UNKNOWN_LENGTH;
        return new Type.Array(
                sized(array.element(), partType(value, 0)), Shapes.isUnsized(array) ? given : array.length());
    }
}
