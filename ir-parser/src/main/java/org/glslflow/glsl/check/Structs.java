package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.glsl.syntax.TypeSpecifier;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** Declares structs, and the members and types that blocks have in common with them. */
final class Structs {
    private final CheckContext cx;

    Structs(CheckContext cx) {
        this.cx = cx;
    }

    /** A field or a block's member that has been checked, but has no owner yet. */
    record Member(Name name, DeclaredEntity entity, Precision precision) {
        Type type() {
            return entity.type();
        }
    }

    /** {@code block} is empty for a struct. */
    List<Member> members(
            List<Declaration.Variables> declarations, DeclaredEntity.Position position, QualifierList block) {
        List<Member> members = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Declaration.Variables declaration : declarations) {
            TypeSpecifier specifier = declaration.type().specifier();
            if (specifier instanceof TypeSpecifier.Struct
                    && (position == DeclaredEntity.Position.MEMBER || !cx.has(Feature.EMBEDDED_STRUCTS))) {
                cx.report(SemanticError.MISPLACED_STRUCT, specifier.origin().first(), "inside a struct or a block");
            }
            QualifierList qualifiers = QualifierList.read(cx, declaration.type().qualifiers());
            Type base = cx.types.declared(specifier);
            Precision precision = cx.precisions.of(qualifiers, base, specifier.origin());
            for (Declarator declarator : declaration.declarators()) {
                Name name = declarator.name();
                DeclaredEntity entity = new DeclaredEntity(
                        position, qualifiers, block, cx.types.array(base, declarator.dimensions()), name.origin());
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

    Type declare(TypeSpecifier.Struct node) {
        List<Member> members = members(node.members(), DeclaredEntity.Position.FIELD, QualifierList.EMPTY);
        for (Member member : members) {
            cx.reporter.lenientlyForVulkan(() -> cx.scopes.checkUnreserved(member.name));
            cx.declarations.check(member.entity);
        }
        Name name = node.name();
        if (members.isEmpty() && node.isComplete()) {
            cx.report(SemanticError.EMPTY_STRUCT, node.origin().first(), "a struct");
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
}
