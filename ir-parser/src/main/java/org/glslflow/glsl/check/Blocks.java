package org.glslflow.glsl.check;

import java.util.List;
import org.glslflow.glsl.builtin.BuiltinStruct;
import org.glslflow.glsl.builtin.BuiltinStructs;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Type;

/** Declares interface blocks and buffer references. */
final class Blocks {
    private final CheckContext cx;

    Blocks(CheckContext cx) {
        this.cx = cx;
    }

    List<TypedStmt.Declare> declare(Declaration.InterfaceBlock block) {
        QualifierList qualifiers = QualifierList.read(cx, block.qualifiers());
        Name name = block.name();
        boolean isReference = qualifiers.declaresBufferType();
        if (isReference) {
            reference(name, qualifiers);
        }
        int configured = cx.constants.configuredCount();
        List<Structs.Member> members = cx.structs.members(block.members(), DeclaredEntity.Position.MEMBER, qualifiers);
        StructSymbol struct = cx.structs.define(
                isReference ? StructSymbol.Kind.BUFFER_REFERENCE : StructSymbol.Kind.BLOCK,
                name,
                qualifiers.published,
                members,
                block.isComplete());
        cx.names.add(name.origin().start(), struct, Occurrence.Role.DECLARATION);
        Declarator instance = block.instance();
        Type type = instance == null ? struct.struct() : cx.types.array(struct.struct(), instance.dimensions());
        DeclaredEntity entity = new DeclaredEntity(
                DeclaredEntity.Position.BLOCK,
                qualifiers,
                type,
                instance == null ? name.origin() : instance.name().origin());
        cx.declarations.check(entity);
        BuiltinStruct builtin = name.text().startsWith("gl_") ? BuiltinStructs.named(name.text()) : null;
        if (builtin != null) {
            if (instance != null) {
                cx.structs.declareFields(struct, members);
            }
            new BuiltinBlocks(cx, builtin).redeclare(block, entity, members);
            return List.of();
        }
        new BlockRules(cx, entity).check(block, members);
        new VertexArrays(cx)
                .declare(instance == null ? name.text() : instance.name().text(), entity);
        if (isReference) {
            cx.scopes.bind(struct, block.origin().end());
        } else {
            cx.scopes.noteDeclared(struct);
        }
        if (isReference || instance != null) {
            cx.structs.declareFields(struct, members);
        } else if (!block.isComplete()) {
            cx.reporter.noteHoles(block.origin());
        }
        boolean isConfigured = cx.constants.configuredCount() > configured;
        if (instance != null) {
            return List.of(variable(
                    instance.name(),
                    type,
                    Precision.NONE,
                    qualifiers,
                    Qualifiers.NONE,
                    VariableSymbol.Kind.BLOCK_INSTANCE,
                    isConfigured));
        }
        return isReference
                ? List.of()
                : members.stream()
                        .map(member -> variable(
                                member.name(),
                                member.type(),
                                member.precision(),
                                qualifiers,
                                member.entity().qualifiers().published,
                                VariableSymbol.Kind.BLOCK_MEMBER,
                                isConfigured))
                        .toList();
    }

    private TypedStmt.Declare variable(
            Name name,
            Type type,
            Precision precision,
            QualifierList block,
            Qualifiers own,
            VariableSymbol.Kind kind,
            boolean isConfigured) {
        VariableSymbol symbol = cx.variables.plain(
                name, type, block.globalStorage(cx), precision, block.published.and(own), kind, isConfigured);
        cx.scopes.declare(symbol, name, name.origin().end());
        return new TypedStmt.Declare(symbol, null, name.origin(), name.origin());
    }

    /** {@code layout(buffer_reference) buffer Node;} */
    void declareReferenceAhead(Name name, QualifierList qualifiers) {
        cx.names.add(name.origin().start(), reference(name, qualifiers), Occurrence.Role.DECLARATION);
    }

    /** Makes the name a type before its members are known, so that they can point to it. */
    private StructSymbol reference(Name name, QualifierList qualifiers) {
        Symbol earlier = cx.scopes.find(name.text());
        if (earlier instanceof StructSymbol struct && struct.kind() == StructSymbol.Kind.BUFFER_REFERENCE) {
            return struct;
        }
        if (earlier != null) {
            cx.report(earlier, SemanticError.REDEFINITION, name.origin(), name.text());
        }
        StructSymbol ahead =
                cx.structs.define(StructSymbol.Kind.BUFFER_REFERENCE, name, qualifiers.published, List.of(), false);
        cx.scopes.put(GlobalScope.nameKey(name.text()), ahead, name.origin().end());
        return ahead;
    }
}
