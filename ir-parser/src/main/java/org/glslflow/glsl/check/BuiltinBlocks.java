package org.glslflow.glsl.check;

import java.util.List;
import java.util.stream.Collectors;
import org.glslflow.glsl.builtin.BuiltinStruct;
import org.glslflow.glsl.builtin.BuiltinVariable;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.sema.ChunkSummary;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Redeclarations of {@code gl_PerVertex} and the other built-in blocks, which choose and qualify their members. */
final class BuiltinBlocks {
    private final CheckContext cx;
    private final BuiltinStruct builtin;
    private final String name;

    BuiltinBlocks(CheckContext cx, BuiltinStruct builtin) {
        this.cx = cx;
        this.builtin = builtin;
        this.name = builtin.type().name();
    }

    void redeclare(Declaration.InterfaceBlock block, DeclaredEntity entity, List<Structs.Member> members) {
        Origin origin = block.name().origin();
        GlobalScope.Key<BuiltinSymbols.KeptMembers> key = BuiltinSymbols.KeptMembers.key(name, entity.storage());
        if (!cx.reporter.require(builtin.gate(), Reporter.quote(name), origin)) {
            return;
        }
        if (cx.globals.get(key) != null) {
            cx.report(SemanticError.REDEFINITION, origin, name);
        }
        members.forEach(this::checkMember);
        if (entity.qualifiers().setting("passthrough") != null) {
            return;
        }
        Declarator instance = block.instance();
        List<Name> names = instance != null
                ? List.of(instance.name())
                : members.stream().map(Structs.Member::name).toList();
        for (int i = 0; i < names.size(); i++) {
            BuiltinVariable variable = find(names.get(i).text(), entity.storage());
            if (variable == null
                    || (instance != null
                            && !(entity.type() instanceof Type.Array array
                                    && array.element() instanceof Type.Struct))) {
                cx.report(
                        SemanticError.BAD_REDECLARATION,
                        instance == null ? origin : instance.name().origin(),
                        name,
                        "with the storage, the instance name and the dimensions that this stage gives it");
                return;
            }
            VariableSymbol symbol = BuiltinSymbols.symbol(variable);
            DeclaredEntity declared = instance != null ? entity : members.get(i).entity();
            new Redeclarations(cx)
                    .replace(
                            names.get(i),
                            symbol.redeclared(
                                    declared.type(), symbol.qualifiers().and(declared.qualifiers().published)),
                            ChunkSummary.BEFORE_USE);
        }
        if (instance != null) {
            new VertexArrays(cx).declare(instance.name().text(), entity);
        }
        if (block.isComplete() && cx.language.stage() != null) {
            cx.globals.put(
                    key,
                    new BuiltinSymbols.KeptMembers(
                            names.stream().map(Name::text).collect(Collectors.toUnmodifiableSet())));
        }
    }

    private @Nullable BuiltinVariable find(String variable, String storage) {
        return BuiltinVariables.named(variable).stream()
                .filter(found ->
                        (name.equals(found.block()) || builtin.members().containsKey(variable))
                                && BuiltinSymbols.direction(found).equals(storage)
                                && found.gate().admits(cx.language))
                .findFirst()
                .orElse(null);
    }

    private void checkMember(Structs.Member member) {
        Name written = member.name();
        Type.Struct.Field field = builtin.type().field(written.text());
        if (field == null) {
            cx.report(SemanticError.UNKNOWN_FIELD, written.origin(), name, written.text());
        } else if (cx.reporter.require(
                builtin.members().getOrDefault(written.text(), Gate.OPEN),
                Reporter.quote(written.text()),
                written.origin())) {
            new Redeclarations(cx).checkType(written, member.type(), field.type());
            cx.declarations.checkQualifiers(member.entity());
        }
    }
}
