package org.glslflow.glsl.sema;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.BuiltinStruct;
import org.glslflow.glsl.builtin.BuiltinStructs;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Dimension;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.glsl.syntax.TypeSpecifier;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Resolves types as they are written, and declares structs. */
final class Types {
    private final Context cx;

    Types(Context cx) {
        this.cx = cx;
    }

    Type resolve(TypeSpecifier specifier) {
        Type base = Type.UNKNOWN;
        if (specifier instanceof TypeSpecifier.Named named) {
            base = named(named.name());
            for (Expression argument : named.arguments()) {
                if (!(argument instanceof Expression.Identifier identifier
                        && BuiltinTypes.named(identifier.name()) != null)) {
                    cx.constants.mention(argument);
                }
            }
        } else if (specifier instanceof TypeSpecifier.Struct struct) {
            base = struct(struct);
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
        if (cx.globals.get(Functions.subroutineKey(text)) != null) {
            return new Type.Handle(text);
        }
        if (symbol != null) {
            cx.reporter.report(
                    cx.chunk.problem(SemanticError.WRONG_KIND_OF_NAME, name.origin(), text, "a variable", "a type"),
                    symbol);
        } else if (!name.isMissing()) {
            cx.names.add(name.origin().start(), new Symbol.Undeclared(text), Occurrence.Role.TYPE);
            cx.reporter.undeclared(SemanticError.UNKNOWN_TYPE, text, name.origin());
        }
        return Type.UNKNOWN;
    }

    /** The shapes of cooperative matrices and their kin are not tracked, so their values fit everywhere. */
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
        Long length = cx.constants.integer(size, "the size of an array");
        if (length != null && (length <= 0 || length > Integer.MAX_VALUE)) {
            cx.report(SemanticError.BAD_ARRAY_SIZE, size.origin(), length);
            return Type.Array.UNKNOWN_LENGTH;
        }
        return length == null ? Type.Array.UNKNOWN_LENGTH : length.intValue();
    }

    /** The type before the names of a declaration, where the oldest versions allow no dimensions. */
    Type declared(TypeSpecifier specifier) {
        if (!specifier.dimensions().isEmpty()) {
            cx.reporter.require(
                    Feature.ARRAY_TYPES.gate(),
                    "sizes after a type",
                    specifier.dimensions().get(0).origin());
        }
        return resolve(specifier);
    }

    /** A field or a block's member that has been checked, but has no owner yet. */
    record Member(Name name, Entity entity, Precision precision) {
        Type type() {
            return entity.type();
        }
    }

    /** {@code block} is empty for a struct. */
    List<Member> members(List<Declaration.Variables> declarations, Entity.Position position, QualifierList block) {
        List<Member> members = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Declaration.Variables declaration : declarations) {
            TypeSpecifier specifier = declaration.type().specifier();
            if (specifier instanceof TypeSpecifier.Struct
                    && (position == Entity.Position.MEMBER || !cx.has(Feature.EMBEDDED_STRUCTS))) {
                cx.report(
                        SemanticError.MISPLACED_STRUCT,
                        Origin.token(specifier.origin().start()),
                        "inside a struct or a block");
            }
            QualifierList qualifiers = QualifierList.read(cx, declaration.type().qualifiers());
            Type base = declared(specifier);
            Precision precision = cx.precisions.of(qualifiers, base, specifier.origin());
            for (Declarator declarator : declaration.declarators()) {
                Name name = declarator.name();
                Entity entity =
                        new Entity(position, qualifiers, block, array(base, declarator.dimensions()), name.origin());
                if (declarator.initializer() != null) {
                    cx.report(
                            SemanticError.FORBIDDEN_INITIALIZER,
                            declarator.initializer().origin(),
                            position.description);
                }
                if (names.add(name.text())) {
                    members.add(new Member(name, entity, precision));
                } else if (!name.isMissing()) {
                    cx.report(SemanticError.REDEFINITION, name.origin(), name.text());
                }
            }
        }
        return members;
    }

    private Type struct(TypeSpecifier.Struct node) {
        List<Member> members = members(node.members(), Entity.Position.FIELD, QualifierList.EMPTY);
        for (Member member : members) {
            cx.scopes.checkUnreserved(member.name);
            cx.declarations.check(member.entity);
        }
        Name name = node.name();
        if (members.isEmpty() && node.isComplete()) {
            cx.report(SemanticError.EMPTY_STRUCT, Origin.token(node.origin().start()), "a struct");
        }
        StructSymbol symbol = define(StructSymbol.Kind.STRUCT, name, Qualifiers.NONE, members, node.isComplete());
        declareFields(symbol, members);
        if (name != null) {
            cx.scopes.declare(symbol, name, node.origin().end());
        }
        return symbol.type();
    }

    /** Makes a struct or block type, and files its declaration under it. */
    StructSymbol define(
            StructSymbol.Kind kind,
            @Nullable Name name,
            Qualifiers qualifiers,
            List<Member> members,
            boolean isComplete) {
        Type.Struct struct = new Type.Struct(
                name == null ? "struct" : name.text(),
                members.stream()
                        .map(member -> new Type.Struct.Field(member.name.text(), member.type(), member.precision))
                        .toList());
        boolean isReference = kind == StructSymbol.Kind.BUFFER_REFERENCE;
        List<FieldSymbol> fields = new ArrayList<>();
        // No variable stands between a reference and its members, so they carry the block's memory qualifiers.
        Qualifiers inherited = isReference ? new Qualifiers(qualifiers.words(), List.of()) : Qualifiers.NONE;
        for (Member member : members) {
            fields.add(new FieldSymbol(
                    struct,
                    member.name.text(),
                    member.type(),
                    inherited.and(member.entity.qualifiers().published),
                    cx.chunk.span(member.name.origin())));
        }
        Type type = isReference ? new Type.Handle(struct.name()) : struct;
        StructSymbol symbol = new StructSymbol(
                type,
                struct,
                kind,
                qualifiers,
                fields,
                name == null ? null : cx.chunk.span(name.origin()),
                isComplete,
                cx.isPrelude());
        cx.scopes.put(GlobalScope.structKey(type), symbol, 0);
        cx.names.addStruct(symbol);
        return symbol;
    }

    void declareFields(StructSymbol struct, List<Member> members) {
        for (int i = 0; i < members.size(); i++) {
            cx.names.add(members.get(i).name.origin().start(), struct.fields().get(i), Occurrence.Role.DECLARATION);
        }
    }

    /** The declaration of a struct, block or buffer reference type; null for any other type. */
    @Nullable
    StructSymbol declaration(Type type) {
        if (!(type instanceof Type.Struct || type instanceof Type.Handle) || Shapes.isUnknown(type)) {
            return null;
        }
        StructSymbol symbol = cx.scopes.get(GlobalScope.structKey(type));
        if (symbol == null && type instanceof Type.Struct builtin) {
            List<FieldSymbol> fields = builtin.fields().stream()
                    .map(field -> new FieldSymbol(builtin, field.name(), field.type(), Qualifiers.NONE, null))
                    .toList();
            symbol = new StructSymbol(
                    type, builtin, StructSymbol.Kind.STRUCT, Qualifiers.NONE, fields, null, true, false);
        }
        if (symbol != null) {
            cx.names.addStruct(symbol);
        }
        return symbol;
    }

    /** Whether it counts as an array where arrays are not values. In ES a struct that holds one does too. */
    boolean isArrayValue(Type type) {
        return type instanceof Type.Array
                || (cx.language.isEs() && Shapes.contains(type, Type.Array.class::isInstance));
    }

    boolean isReference(Type type) {
        return type instanceof Type.Handle && declaration(type) != null;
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
