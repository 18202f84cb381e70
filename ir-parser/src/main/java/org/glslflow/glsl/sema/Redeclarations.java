package org.glslflow.glsl.sema;

import org.glslflow.glsl.builtin.BuiltinVariable;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.ir.Type;

/** Declarations of what already exists: sizes for unsized arrays, built-in variables, and added qualifiers. */
final class Redeclarations {
    private final Context cx;

    Redeclarations(Context cx) {
        this.cx = cx;
    }

    /** Says whether the declaration is of an existing variable, and if so applies it. */
    boolean redeclare(Name name, Entity entity) {
        if (name.text().startsWith("gl_") && cx.scopes.isGlobal() && !cx.isPrelude()) {
            BuiltinVariable builtin = BuiltinVariables.find(name.text(), cx.language);
            if (builtin != null) {
                builtin(name, entity, builtin);
                return true;
            }
        }
        if (entity.type() instanceof Type.Array array
                && cx.scopes.getHere(GlobalScope.nameKey(name.text())) instanceof VariableSymbol earlier
                && !earlier.isPrelude()
                && earlier.kind() == VariableSymbol.Kind.ORDINARY
                && isResized(earlier.type(), array)
                && earlier.qualifiers()
                        .words()
                        .equals(entity.qualifiers().published.words())) {
            int highest = cx.usage.highestIndex(earlier.variable());
            if (array.length() > 0 && highest >= array.length()) {
                cx.report(SemanticError.SIZE_BELOW_INDEX, name.origin(), name.text(), array.length(), highest);
            }
            replace(name, earlier.redeclared(array, earlier.qualifiers()), array.length());
            return true;
        }
        return false;
    }

    private static boolean isResized(Type earlier, Type.Array later) {
        return earlier instanceof Type.Array array
                && Shapes.isUnsized(array)
                && Shapes.agree(array.element(), later.element());
    }

    private void replace(Name name, VariableSymbol symbol, int size) {
        cx.names.add(name.origin().start(), symbol, Occurrence.Role.MENTION);
        cx.scopes.bind(symbol, name.origin().end());
        if (cx.scopes.isGlobal()) {
            cx.usage.redeclare(name.text(), size);
        }
    }

    private void builtin(Name name, Entity entity, BuiltinVariable builtin) {
        VariableSymbol symbol = BuiltIns.symbol(builtin);
        Type type = entity.type() instanceof Type.Array ? entity.type() : symbol.type();
        replace(
                name,
                symbol.redeclared(type, symbol.qualifiers().and(entity.qualifiers().published)),
                type instanceof Type.Array array ? array.length() : 0);
    }

    /** {@code invariant name;} and the like. */
    void requalify(Name name, QualifierList qualifiers) {
        VariableSymbol symbol = cx.expressions.resolve(name.text(), name.origin());
        cx.names.add(name.origin().start(), symbol, Occurrence.Role.MENTION);
    }
}
