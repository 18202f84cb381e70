package org.glslflow.glsl.sema;

import java.util.List;
import org.glslflow.glsl.builtin.BuiltinVariable;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Name;

/** Redeclarations of {@code gl_PerVertex} and the other built-in blocks, which choose and qualify their members. */
final class BuiltinBlocks {
    private final Context cx;

    BuiltinBlocks(Context cx) {
        this.cx = cx;
    }

    void redeclare(Declaration.InterfaceBlock block, Entity entity, List<Types.Member> members) {
        Declarator instance = block.instance();
        if (instance != null) {
            resize(instance.name(), entity);
        } else {
            members.forEach(member -> resize(member.name(), member.entity()));
        }
    }

    private void resize(Name name, Entity entity) {
        BuiltinVariable builtin = BuiltinVariables.find(name.text(), cx.language);
        if (builtin != null) {
            VariableSymbol symbol = BuiltIns.symbol(builtin);
            cx.scopes.bind(
                    symbol.redeclared(entity.type(), symbol.qualifiers()),
                    name.origin().end());
        }
    }
}
