package org.glslflow.glsl.check;

import java.util.List;
import org.glslflow.glsl.builtin.BuiltinStruct;
import org.glslflow.glsl.builtin.BuiltinStructs;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.syntax.Dimension;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.glsl.syntax.TypeSpecifier;
import org.glslflow.ir.Type;

/** Resolves types as they are written, and says what the language makes of them. */
final class Types {
    private final CheckContext cx;

    Types(CheckContext cx) {
        this.cx = cx;
    }

    Type resolve(TypeSpecifier specifier) {
        Type base = Type.UNKNOWN;
        if (specifier instanceof TypeSpecifier.Named named) {
            base = named(named.name());
            if (!named.arguments().isEmpty()) {
                Type parameterized = new Cooperatives(cx).resolve(named);
                base = isAvailable(named.name()) ? parameterized : base;
            }
        } else if (specifier instanceof TypeSpecifier.Struct struct) {
            base = cx.structs.declare(struct);
        }
        return array(base, specifier.dimensions());
    }

    Type named(Name name) {
        String text = name.text();
        boolean isUnsigned = text.equals("int")
                && name.origin().start() > 0
                && cx.chunk.token(name.origin().start() - 1).is("unsigned");
        BuiltinType builtin = BuiltinTypes.named(isUnsigned ? "uint" : text);
        if (builtin != null && builtin.gate().surelyAdmits(cx.language)) {
            return typeOf(builtin);
        }
        Symbol symbol = cx.scopes.find(text);
        if (symbol instanceof StructSymbol struct) {
            cx.names.add(name.origin().start(), struct, Occurrence.Role.TYPE);
            return struct.type();
        }
        if (builtin != null) {
            // Where a host may define it, it need not be our type at all.
            return cx.reporter.require(builtin.gate(), Reporter.quote(text), name.origin())
                    ? typeOf(builtin)
                    : Type.UNKNOWN;
        }
        BuiltinStruct builtinStruct = text.startsWith("gl_") ? BuiltinStructs.named(text) : null;
        if (builtinStruct != null) {
            cx.reporter.require(builtinStruct.gate(), Reporter.quote(text), name.origin());
            return builtinStruct.type();
        }
        if (cx.globals.get(Subroutines.key(text)) != null) {
            return new Type.Handle(text);
        }
        if (symbol != null) {
            cx.report(symbol, SemanticError.WRONG_KIND_OF_NAME, name.origin(), text, "a variable", "a type");
        } else if (!name.isMissing()) {
            cx.names.add(name.origin().start(), new Symbol.Undeclared(text), Occurrence.Role.TYPE);
            cx.reporter.undeclared(SemanticError.UNKNOWN_TYPE, text, name.origin());
        }
        return Type.UNKNOWN;
    }

    private boolean isAvailable(Name name) {
        BuiltinType builtin = BuiltinTypes.named(name.text());
        return builtin != null && builtin.gate().admits(cx.language);
    }

    /** A type that takes arguments is not known from its name alone. */
    private static Type typeOf(BuiltinType builtin) {
        return builtin.kind() == BuiltinType.Kind.PARAMETERIZED ? Type.UNKNOWN : builtin.type();
    }

    Type array(Type element, List<Dimension> dimensions) {
        Type type = element;
        for (int i = dimensions.size() - 1; i >= 0; i--) {
            Dimension dimension = dimensions.get(i);
            if (type instanceof Type.Array) {
                cx.require(Feature.ARRAYS_OF_ARRAYS, dimension.origin());
            }
            type = new Type.Array(type, dimension.size() == null ? Type.Array.UNSIZED : length(dimension.size()));
        }
        return type;
    }

    private int length(Expression size) {
        int specialized = cx.specializations.mentions();
        Long length = cx.constants.integer(size, "the size of an array");
        if (length != null && (length <= 0 || length > Integer.MAX_VALUE)) {
            cx.report(SemanticError.BAD_ARRAY_SIZE, size.origin(), length);
            return Type.Array.UNKNOWN_LENGTH;
        }
        if (length != null) {
            return length.intValue();
        }
        return cx.specializations.mentions() > specialized ? Type.Array.SPECIALIZED_LENGTH : Type.Array.UNKNOWN_LENGTH;
    }

    /** The type before the names of a declaration, where the oldest versions allow no dimensions. */
    Type declared(TypeSpecifier specifier) {
        if (!specifier.dimensions().isEmpty()) {
            cx.require(
                    Feature.ARRAY_TYPES,
                    "sizes after a type",
                    specifier.dimensions().get(0).origin());
        }
        return resolve(specifier);
    }

    /** Whether it counts as an array where arrays are not values. In ES a struct that holds one does too. */
    boolean isArrayValue(Type type) {
        return type instanceof Type.Array
                || (cx.language.isEs() && Shapes.contains(type, Type.Array.class::isInstance));
    }

    boolean isReference(Type type) {
        return type instanceof Type.Handle && cx.structs.declaration(type) != null;
    }

    /** Whether it is or holds a handle that is not a value in this language. */
    boolean isOpaque(Type type) {
        return !(type instanceof Type.Numeric) && Shapes.contains(type, this::isOpaqueHandle);
    }

    private boolean isOpaqueHandle(Type type) {
        BuiltinType builtin = type instanceof Type.Handle ? BuiltinTypes.of(type) : null;
        if (builtin == null || !builtin.isOpaque()) {
            return false;
        }
        return (builtin.kind() != BuiltinType.Kind.SAMPLER && builtin.kind() != BuiltinType.Kind.IMAGE)
                || !cx.has(Feature.BINDLESS);
    }
}
